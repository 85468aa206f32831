# Loads a candidate's code, prints its results and reads arguments in passglot's encoding.
# It loads no library, because a candidate could then use that library without asking for it.
package Passglot;

# Comes first, so that the code it runs sees none of this file's pragmas or variables.
sub evaluate { eval shift }

use strict;

our $compiled;
my $RESULTS = 3;
my $MAX_DEPTH = 100;

sub run_tests {
    my ($name, @cases) = @_;
    my $results = open_results();
    my $candidate = load_function($name);
    syswrite $results, encode($candidate->(@$_), \&encode_exactly) . "\n" for @cases;
}

sub open_results {
    open(my $results, '>>&=', $RESULTS) or die "descriptor $RESULTS: $!";
    return $results;
}

# The function that it returns always has one result.
sub load_function {
    my ($name) = @_;
    my $source = read_file('solution.pl');
    evaluate(qq(package main; \$Passglot::compiled = 1;\n#line 1 "solution.pl"\n$source\n));
    die $compiled ? $@ : "solution.pl does not compile:\n$@" if $@;
    my $function = \&{"main::$name"};
    return sub {
        my @arguments = @_;
        local $_;
        my @results = $function->(@arguments);
        return @results > 1 ? bless({}, 'a list of ' . @results . ' values') : $results[0];
    };
}

sub read_file {
    my ($path) = @_;
    open(my $file, '<', $path) or die "$path: $!";
    local $/;
    return scalar <$file>;
}

sub read_cases {
    my ($arity) = @_;
    my @words = split ' ', read_file('arguments.txt');
    return map { [map { decode(\@words) } 1 .. $arity] } 1 .. decode(\@words);
}

# `$encode_leaf` gets each defined value that is neither an array nor a hash.
sub encode {
    my ($value, $encode_leaf, $depth) = @_;
    return 'n' if !defined $value;
    return text('o', 'nested too deeply') if ($depth // 0) > $MAX_DEPTH;
    my $kind = ref $value;
    return $encode_leaf->($value) if $kind ne 'ARRAY' && $kind ne 'HASH';
    my ($head, @items) = $kind eq 'ARRAY' ? ('l' . @$value, @$value) : ('m' . keys %$value, %$value);
    return join ' ', $head, map { encode($_, $encode_leaf, ($depth // 0) + 1) } @items;
}

sub encode_as_printed {
    my ($value) = @_;
    return length ref $value ? text('o', ref $value) : text('s', "$value");
}

sub encode_exactly {
    my ($value) = @_;
    return text('s', "$value") if ref($value) =~ /\AMath::Big(?:Int|Float)\z/;
    return encode_as_printed($value) if length ref $value;
    my $printed = "$value";
    # Perl prints only 15 digits of a number.
    return text('s', sprintf '%.17g', $value) if $value == $value && (my $read = $printed) != $value;
    # Without `use utf8`, the literals in a program are bytes.
    utf8::decode($printed) if !utf8::is_utf8($printed);
    return text('s', $printed);
}

sub text {
    my ($tag, $characters) = @_;
    utf8::encode($characters);
    return $tag . unpack 'H*', $characters;
}

# Takes one value from the front of an array of words.
sub decode {
    my ($words) = @_;
    my ($tag, $payload) = unpack 'a a*', shift(@$words) // die "not a whole value\n";
    return undef if $tag eq 'n';
    return $payload ? 1 : '' if $tag eq 'b';
    return 0 + $payload if $tag eq 'i';
    return unpack 'd', pack 'd', $payload if $tag eq 'f';
    return [map { decode($words) } 1 .. $payload] if $tag eq 'l';
    return {map { decode($words) } 1 .. 2 * $payload} if $tag eq 'm';
    utf8::decode(my $characters = pack 'H*', $payload);
    return $tag eq 's' ? $characters : bless {description => $characters}, 'Passglot::Foreign';
}

1;
