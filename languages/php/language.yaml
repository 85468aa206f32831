name: PHP
version: php --version
timeout: 15
plain:
  run: php {kit}/run.php
fast:
  - run: {server: "php {kit}/fork_server.php"}
    # These leave code to run during the teardown, which a fork skips.
    unless: '(?i)shutdown_function|__destruct|ob_start|_register\b|register_wrapper|finally\s*\{'
standalone:
  file: solution.php
  recipe:
    run: php -d display_errors=stderr -d log_errors=0 -d memory_limit=-1 solution.php
syntax_error: '(?m)^(Parse error|Fatal error: (?!Uncaught|Allowed memory|Out of memory|Maximum|Possible integer))'
out_of_memory: 'Fatal error: (Allowed memory size|Out of memory)'
host:
  needs: [php]
  install: apt install php-cli php-mbstring php-bcmath
  reads: [/etc/php]
