name: R
aliases: [rscript]
version: Rscript --version
timeout: 5
environment:
  PASSGLOT_KIT: "{kit}"
  OPENBLAS_NUM_THREADS: "1"
  OMP_NUM_THREADS: "1"
  TZ: UTC
plain:
  run: Rscript {kit}/run.R
fast:
  # The server turns R's just-in-time compiler off, which slows loops.
  - run: {server: "Rscript {kit}/fork_server.R"}
    recheck: [timeout]
    unless: 'reg\.finalizer' # a fork ends without running these
standalone:
  file: solution.R
  recipe:
    run: Rscript solution.R
syntax_error: '\ASyntax error: '
out_of_memory: 'cannot allocate (?:vector|memory)|vector memory (?:exhausted|limit)'
host:
  needs: [Rscript]
  install: apt install r-base-core
  reads: [/etc/R]
