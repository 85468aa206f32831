-- Runs each tests.lua in a fork of this interpreter, which has LuaUnit loaded out of sight.

local REQUESTS, REPLIES = 4, 5

-- Leaves no trace in `package.loaded` or the globals, where a candidate would find it.
local function load_privately(name)
    local path = assert(package.searchpath(name, package.cpath))
    return assert(package.loadlib(path, "luaopen_" .. name:gsub("%.", "_")))()
end

local unistd, wait = load_privately("posix.unistd"), load_privately("posix.sys.wait").wait

local function run_tests()
    unistd.close(REQUESTS)
    unistd.close(REPLIES)
    arg[0] = "tests.lua"
    dofile("tests.lua")
end

require("passglot_published")
collectgarbage() -- puts off the next collection, which in a child would copy every page
unistd.write(REPLIES, "ready\n")
while true do
    local token = assert(unistd.read(REQUESTS, 100)):match("%S+")
    if not token then break end
    local child = assert(unistd.fork())
    if child == 0 then return run_tests() end
    local _, ending, code = assert(wait(child))
    unistd.write(REPLIES, ("%s %d\n"):format(token, ending == "exited" and code or -code))
end
