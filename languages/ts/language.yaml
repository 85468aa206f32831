name: TypeScript
version: tsc --version
timeout: 15
borrows: [js]
plain:
  compile: ["tsc --target esnext --module commonjs {kit}/globals.d.ts solution.ts tests.ts"]
  run: node {kit}/run.js
fast:
  - compile:
      # Optimised frames are smaller. With a fifth of tsc's stack, it accepts only what tsc does.
      - server: &compiler >-
          node --stack-size=200 {kit}/compile_server.js
          --target esnext --module commonjs {kit}/globals.d.ts solution.ts tests.ts
    run: {server: "node --single-threaded {kit}/fork_server.js"}
    # These need threads that a fork lacks, and Math.random cannot be given a new seed.
    unless: WebAssembly|worker_threads|inspector|waitAsync|\brandom\b
  - compile: [server: *compiler]
    run: node {kit}/run.js
standalone:
  file: solution.ts
  beside:
    node.d.ts: 'declare var require: any, process: any, Buffer: any; declare module "*";'
  recipe:
    compile:
      - tsc --target esnext --module commonjs node.d.ts solution.ts
    run: node solution.js
out_of_memory: 'JavaScript heap out of memory|Array buffer allocation failed'
host:
  needs: [node, tsc]
  install: apt install nodejs node-typescript
  prefix: node -p "path.resolve(process.execPath, '../..')"
  reads: [/etc/ssl/openssl.cnf]
