name: Racket
version: racket --version
timeout: 15
plain:
  run: racket {kit}/harness.rkt
fast:
  - run: {server: "racket {kit}/fork-server.rkt"}
standalone:
  file: solution.rkt
  recipe:
    run: racket solution.rkt
syntax_error: '\ASyntax error: '
out_of_memory: '\bout of memory\b'
host:
  needs: [racket, raco]
  install: apt install racket
  reads: [/etc/racket]
