# Parsing LuaUnit takes longer than starting Lua.
luac5.3 -o luaunit.luac "$(lua5.3 -e 'print(package.searchpath("luaunit", package.path))')"
for module in passglot_*.lua; do luac5.3 -o "${module}c" "$module"; done
