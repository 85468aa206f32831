name: Julia
version: julia --version
timeout: 5
environment:
  GLIBC_TUNABLES: glibc.rtld.execstack=2  # conda-forge's build asks for an executable stack
  JULIA_DEPOT_PATH: "{kit}/depot:"
  JULIA_LOAD_PATH: "{kit}:@stdlib"
  JULIA_NUM_THREADS: "1"
  OPENBLAS_NUM_THREADS: "1"
  UV_USE_IO_URING: "0"
# Packages are compiled for the processor that built the kit. On another, they load from source.
plain:
  run: julia --compiled-modules=existing -e "import Passglot; exit(Passglot.run_tests())"
fast:
  # The same compiler at the same level of optimization, so its verdicts need no second look.
  - run:
      server: julia --compiled-modules=existing -e "import ForkServer; ForkServer.serve()"
standalone:
  file: solution.jl
  recipe:
    run: julia --compiled-modules=existing solution.jl
syntax_error: '(?m)^ERROR: LoadError: (ParseError:|syntax: )'
out_of_memory: OutOfMemoryError
host:
  needs: [julia]
  install: micromamba install -c conda-forge julia=1.12
  prefix: julia --startup-file=no -e "print(dirname(Sys.BINDIR))"
