name: JavaScript
aliases: [node, nodejs]
version: node --version
timeout: 5
plain:
  run: node {kit}/run.js
fast:
  - run: {server: "node --single-threaded {kit}/fork_server.js"}
    # These need threads that a fork lacks, and Math.random cannot be given a new seed.
    unless: WebAssembly|worker_threads|inspector|waitAsync|\brandom\b
standalone:
  file: solution.js
  recipe:
    run: node solution.js
syntax_error: '\Asolution\.js:\d+\n.*\n.*\n+SyntaxError'
out_of_memory: 'JavaScript heap out of memory|Array buffer allocation failed'
host:
  needs: [node]
  install: apt install nodejs
  prefix: node -p "path.resolve(process.execPath, '../..')"
  reads: [/etc/ssl/openssl.cnf]
