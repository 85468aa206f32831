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
  # Most programs end before R's just-in-time compiler would repay its cost, so the server first
  # interprets them, for a moment. That is not for one which could catch the error that stops it.
  - run: &server
      # A heap in huge pages is cheaper to fork. With this much room, the server starts without
      # collecting garbage, and few forks collect, which copies every page.
      server: >-
        env GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304 R_NSIZE=2M
        Rscript {kit}/fork_server.R
    unless: 'reg\.finalizer|\btry|Handlers|compiler|TimeLimit'
    next_if: too slow to interpret
    recheck: [timeout]
    recheck_if: out of stack # interpreted calls need more of it
  - compile: [touch use_compiler]
    run: *server
    unless: 'reg\.finalizer' # a fork ends without running these
    recheck: [compile_failure] # which would be ours
    recheck_if: out of stack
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
