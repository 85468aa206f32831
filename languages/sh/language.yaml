name: Bash
aliases: [shell]
version: bash --version
timeout: 15
plain:
  run: bash {kit}/run.sh
standalone:
  file: solution.sh
  recipe:
    run: bash ./solution.sh
syntax_error: '(?m)^\./solution\.sh: line \d+: (?:syntax error|unexpected |conditional binary)'
out_of_memory: 'x(?:m|re)alloc: .*cannot allocate'
host:
  needs: [bash, bc, awk, jq]
  install: apt install bash bc gawk jq
