# Runs published tests, unchanged. A program can redefine any function, Test::Deep's included, so
# the candidate gets a process of its own, and only plain values pass between the two.
package Passglot::Published;

use strict;
use Passglot;
# As in a single script, the candidate may use the modules that Test::Deep loads.
use Test::Deep ();
use POSIX ();

my ($candidate, $questions, $answers);
my ($last_line, $last_result);

sub run {
    my ($name) = @_;
    my $results = Passglot::open_results();
    start_candidate($name, $results);
    my ($tests, $proof) = map { take($_) } 'published.pl', 'proof.txt';
    require B;
    {
        no strict 'refs';
        *{"main::$name"} = \&stand_in;
        *{'main::exit'} = sub { fail($tests) };
    }
    Passglot::evaluate(qq(package main;\n#line 1 "published.pl"\n$tests\n));
    my $error = $@;
    stop_candidate();
    print STDERR $error;
    syswrite $results, $proof if !$error;
    leave($error ? 1 : 0);
}

# Forks before the tests are read, so that they are not in the candidate's memory.
sub start_candidate {
    my ($name, $results) = @_;
    pipe(my $their_questions, $questions) && pipe($answers, my $their_answers) or die "pipe: $!";
    $candidate = fork // die "fork: $!";
    return if $candidate;
    close $_ for $questions, $answers, $results;
    srand;
    my $finished = eval { answer($name, $their_questions, $their_answers); 1 };
    print STDERR $@ if !$finished;
    leave($finished ? 0 : 1);
}

sub answer {
    my ($name, $questions, $answers) = @_;
    my $function;
    while (my $words = receive($questions)) {
        $function //= Passglot::load_function($name);  # only now are the tests' files gone
        my $result = $function->(@{ Passglot::decode($words) });
        send_line($answers, Passglot::encode($result, \&Passglot::encode_as_printed));
    }
}

sub stand_in {
    $last_line = (caller)[2];
    return $last_result = Passglot::decode(ask(Passglot::encode([@_], \&encode_argument)));
}

# Keeps 3, 3.0 and "3" apart, as the bit operators and some programs do.
sub encode_argument {
    my ($value) = @_;
    my $flags = B::svref_2object(\$value)->FLAGS;
    return Passglot::encode_as_printed($value) if ref $value || $flags & B::SVf_POK();
    return $flags & B::SVf_IOK() ? "i$value" : sprintf 'f%.17g', $value;
}

sub ask {
    my ($line) = @_;
    send_line($questions, $line);
    return receive($answers) // leave(stop_candidate());
}

sub send_line {
    my ($pipe, $line) = @_;
    syswrite $pipe, "$line\n";
}

sub receive {
    my ($pipe) = @_;
    local $/ = "\n";
    return [split ' ', readline($pipe) // return undef];
}

sub stop_candidate {
    close $questions;
    waitpid $candidate, 0;
    my $signal = $? & 127;
    print STDERR "killed by signal $signal\n" if $signal;
    return $signal ? 1 : $? >> 8;
}

# The tests report a wrong result only by calling `exit`.
sub fail {
    my ($tests) = @_;
    stop_candidate();
    my $test = (split /\n/, $tests)[$last_line - 1] =~ s/^\s+//r;
    print STDERR "Failed test at line $last_line: $test\n", 'got ', shown($last_result), "\n";
    leave(1);
}

sub shown {
    my ($value) = @_;
    return 'undef' if !defined $value;
    return qq("$value") if !ref $value;
    return '[' . join(', ', map { shown($_) } @$value) . ']' if ref $value eq 'ARRAY';
    return "<$value->{description}>" if ref $value ne 'HASH';
    return '{' . join(', ', map { qq("$_" => ) . shown($value->{$_}) } sort keys %$value) . '}';
}

# Skips END blocks and destructors, which would touch every page of a forked process.
sub leave {
    my ($exit_code) = @_;
    close STDOUT;
    POSIX::_exit($exit_code);
}

sub take {
    my ($path) = @_;
    my $text = Passglot::read_file($path);
    unlink $path;
    return $text;
}

1;
