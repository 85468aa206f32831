name: Perl
aliases: [perl5]
version: perl -e "print qq(Perl $^V)"
timeout: 15
environment:
  PERL_HASH_SEED: "0"
plain:
  run: perl -I{kit} tests.pl
fast:
  # Published tests load Test::Deep anyway. Ours do not, and their server must not lend its modules.
  # A candidate can tell that B was loaded early, and that Test::Builder began in another process.
  - only_if: '(?m)^Passglot::Published::run'
    unless: '(?m)^Passglot::run_tests|\bB(?:::|'')\w|\bTest2?::(?!Deep;)'
    run: {server: "perl -I{kit} -MPassglotRehearsal {kit}/fork_server.pl"}
  - run: {server: "perl -I{kit} {kit}/fork_server.pl"}
standalone:
  file: solution.pl
  recipe:
    run: perl solution.pl
syntax_error: '(?m)^solution\.pl does not compile:'
out_of_memory: '(?m)^Out of memory'
host:
  needs: [perl, /usr/share/perl5/Test/Deep.pm]
  install: apt install perl libtest-deep-perl
  reads: [/etc/perl]
