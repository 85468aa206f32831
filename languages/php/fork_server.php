<?php
// Runs each tests.php in a fork of this interpreter.
namespace Passglot;

require __DIR__ . '/settings.php';
require __DIR__ . '/printer.php';

const REQUESTS = 4, REPLIES = 5;
const FATAL_ERROR = 255;

function libc(): \FFI
{
    static $libc = null;
    return $libc ??= \FFI::cdef('int close(int); void _exit(int);');
}

/** Returns only in a child: once for each request. */
function serve(): void
{
    $requests = \fopen('php://fd/' . REQUESTS, 'r');
    $replies = \fopen('php://fd/' . REPLIES, 'w');
    // The streams hold copies of these.
    libc()->close(REQUESTS);
    libc()->close(REPLIES);
    \fwrite($replies, "ready\n");
    while ($token = \fgets($requests)) {
        $child = \pcntl_fork();
        if ($child === 0) {
            return; // which closes both streams
        }
        if ($child < 0 || \pcntl_waitpid($child, $status) < 0) {
            break;
        }
        $code = \pcntl_wifexited($status) ? \pcntl_wexitstatus($status) : -\pcntl_wtermsig($status);
        \fwrite($replies, \rtrim($token) . " $code\n");
    }
    exit;
}

function exit_at_once_if_crashed(): void
{
    if ((\error_get_last()['type'] ?? 0) & (\E_ERROR | \E_PARSE | \E_COMPILE_ERROR)) {
        libc()->_exit(FATAL_ERROR);
    }
}

serve();
// A child skips PHP's teardown, which takes longer than all the rest.
\register_shutdown_function(exit_at_once_if_crashed(...));
// At the top level, so that the solution's variables are global.
require './tests.php';
libc()->_exit(0);
