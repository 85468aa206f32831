extends: py
borrows: [py]
fast:
  - run: {server: "{python} -s -P -c 'import passglot_imports, fork_server'"}
