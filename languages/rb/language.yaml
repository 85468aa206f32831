name: Ruby
version: ruby --version
timeout: 5
plain:
  run: ruby -I {kit} tests.rb
fast:
  # Published tests load test/unit anyway. Ours do not, and their server must not lend its names.
  - only_if: '(?m)^Passglot::Published\.run'
    unless: '(?m)^Passglot\.run_tests'
    run: {server: "ruby -I {kit} -r rehearsal {kit}/fork_server.rb"}
  - run: {server: "ruby -I {kit} {kit}/fork_server.rb"}
standalone:
  file: solution.rb
  recipe:
    run: ruby solution.rb
syntax_error: '\A(?:.*warning: .*\n)*SyntaxError: '
out_of_memory: 'NoMemoryError|failed to allocate memory'
host:
  needs: [ruby]
  install: apt install ruby ruby-test-unit
  prefix: ruby -e "print RbConfig::CONFIG['prefix']"
  reads: [/var/lib/gems]
