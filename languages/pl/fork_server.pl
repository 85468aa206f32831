# Runs each tests.pl in a fork of this interpreter.
package PassglotServer;

use strict;
use Passglot;
use utf8 ();  # which our tests load anyway

open(my $requests, '<&=', 4) or die "descriptor 4: $!";
open(my $replies, '>&=', 5) or die "descriptor 5: $!";
syswrite $replies, "ready\n";
while (sysread $requests, my $token, 100) {
    my $child = fork // die "fork: $!";
    if ($child == 0) {
        close $requests;
        close $replies;
        srand;
        $0 = 'tests.pl';
        do './tests.pl';
        die $@ if $@;
        exit;
    }
    waitpid $child, 0;
    my $exit_code = $? & 127 ? -($? & 127) : $? >> 8;
    chomp $token;
    syswrite $replies, "$token $exit_code\n";
}
