<?php
// Prints results and reads arguments in passglot's encoding.
namespace Passglot;

const DEEPEST = 200;

function encode(mixed $value, int $depth = 0): string
{
    if (\is_array($value) && $depth < DEEPEST) {
        $is_list = \array_is_list($value);
        $words = ($is_list ? 'l' : 'm') . \count($value);
        foreach ($value as $key => $item) {
            $words .= ($is_list ? '' : ' ' . encode($key)) . ' ' . encode($item, $depth + 1);
        }
        return $words;
    }
    return match (true) {
        $value === null => 'n',
        \is_bool($value) => $value ? 'b1' : 'b0',
        \is_int($value) => "i$value",
        \is_float($value) => \is_finite($value) ? \sprintf('f%.17h', $value) : "f$value",
        \is_string($value) => 's' . \bin2hex($value),
        default => 'o' . \bin2hex(\get_debug_type($value)),
    };
}

function print_line(string $line): void
{
    static $results = null;
    \fwrite($results ??= \fopen('php://fd/3', 'w'), "$line\n");
}

function emit(mixed $value): void
{
    print_line(encode($value));
}

/** Calls the function on each case in the arguments file. */
function emit_each(string $function, int $arity): void
{
    $words = new \ArrayIterator(\preg_split('/\s+/', \file_get_contents('arguments.txt')));
    for ($left = read($words); $left > 0; $left--) {
        $arguments = read_several($words, $arity);
        emit($function(...$arguments));
    }
}

function read(\Iterator $words): mixed
{
    $word = $words->current();
    $words->next();
    $payload = \substr($word, 1);
    return match ($word[0]) {
        'n' => null,
        'b' => $payload === '1',
        'i' => (int) $payload,
        'f' => ['inf' => \INF, '-inf' => -\INF, 'nan' => \NAN][$payload] ?? (float) $payload,
        's' => \hex2bin($payload),
        'm' => \array_column(\array_chunk(read_several($words, 2 * (int) $payload), 2), 1, 0),
        default => read_several($words, (int) $payload),
    };
}

function read_several(\Iterator $words, int $count): array
{
    for ($values = []; $count > 0; $count--) {
        $values[] = read($words);
    }
    return $values;
}
