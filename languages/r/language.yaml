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
  - run:
      # A heap in huge pages is cheaper to fork. With this much room, the server starts without
      # collecting garbage, and few forks collect, which copies every page.
      server: >-
        env GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304 R_NSIZE=2M
        Rscript {kit}/fork_server.R
    recheck: [timeout]
    recheck_if: out of stack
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
