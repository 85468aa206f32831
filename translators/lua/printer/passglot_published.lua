-- Runs published tests, unchanged, with globals and a LuaUnit that the candidate cannot reach.

local print_result = require("passglot_printer").print
local load_function = require("passglot_solution").load_function
local exit, getinfo, set_metatable = os.exit, debug.getinfo, debug.setmetatable
local next, require, type = next, require, type

local LIBRARIES = {"coroutine", "debug", "io", "math", "os", "string", "table", "utf8"}
local STRING_METATABLE = getmetatable("")

local function shallow_copy(original)
    local copy = {}
    for key, value in next, original do copy[key] = value end
    return copy
end

-- Without metatables, a result runs none of the candidate's code while it is compared.
local function plain(value, copies)
    if type(value) ~= "table" then return value end
    if not copies[value] then
        local copy = {}
        copies[value] = copy
        for key, item in next, value do copy[plain(key, copies)] = plain(item, copies) end
    end
    return copies[value]
end

local function private_file(file)
    local write, flush = file.write, file.flush
    return {
        write = function(_, ...) write(file, ...) end,
        flush = function() flush(file) end,
    }
end

local function private_globals()
    local globals = shallow_copy(_G)
    for _, name in next, LIBRARIES do globals[name] = shallow_copy(_G[name]) end
    globals._G, globals.arg = globals, {}
    globals.io.stdout = private_file(io.stdout)
    local path = assert(package.searchpath("luaunit", package.path))
    local luaunit = assert(loadfile(path, "t", globals))()
    function globals.require(name)
        return name == "luaunit" and luaunit or require(name)
    end
    return globals
end

-- The rest of the debug library could read the tests' values, or change them.
local function restrict_debug_library()
    for name in next, debug do
        if name ~= "traceback" then debug[name] = nil end
    end
    function debug.getinfo(level, ...)
        local info = getinfo(type(level) == "number" and level + 1 or level, ...)
        if info then info.func = nil end
        return info
    end
end

local globals = private_globals()
local published = {}

function published.run(name, proof)
    local function finish(status)
        if status == nil or status == true or status == 0 then print_result(proof) end
        exit(status)
    end
    globals.os.exit = finish
    local tests = assert(loadfile("published.lua", "t", globals))
    os.remove("published.lua")
    restrict_debug_library()

    -- All strings share one metatable, so the two sides take turns.
    local private_string_metatable = {__index = globals.string, __metatable = false}
    local candidate = load_function(name)
    local function guarded(...)
        set_metatable("", STRING_METATABLE)
        local result = candidate(...)
        set_metatable("", private_string_metatable)
        return plain(result, {})
    end
    -- Not a field, which LuaUnit would run as a test if the name began with "test".
    set_metatable(globals, {__index = {[name] = guarded}})
    set_metatable("", private_string_metatable)
    tests()
    finish()
end

return published
