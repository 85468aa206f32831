name: Lua
aliases: [lua5.3]
version: lua5.3 -v
timeout: 15
environment:
  LUA_PATH: "{kit}/?.lua;;"
plain:
  run: lua5.3 tests.lua
fast:
  - run: {server: "lua5.3 {kit}/fork_server.lua"}
standalone:
  file: solution.lua
  recipe:
    run: lua5.3 solution.lua
syntax_error: '\Asyntax error: '
out_of_memory: '(?m)^not enough memory'
host:
  needs: [lua5.3, /usr/share/lua/5.3/luaunit.lua]
  install: apt install lua5.3 lua-unit lua-posix
