name: JavaScript
aliases: [node, nodejs]
version: node --version
timeout: 5
plain:
  run: node {kit}/run.js
syntax_error: '\Asolution\.js:\d+\n.*\n.*\n+SyntaxError'
out_of_memory: 'JavaScript heap out of memory|Array buffer allocation failed'
host:
  needs: [node]
  install: apt install nodejs
  prefix: node -p "path.resolve(process.execPath, '../..')"
  reads: [/etc/ssl/openssl.cnf]
