-- Loads a candidate's code, and ends the process if that code raises an error.

local exit, stderr, traceback = os.exit, io.stderr, debug.traceback
local gsub, tostring, type, write, xpcall = string.gsub, tostring, type, stderr.write, xpcall

local function fail(message)
    write(stderr, message, "\n")
    exit(1)
end

local function describe(problem)
    return (gsub(traceback(tostring(problem), 2), "\n%s*%[C%]: in %a+ 'xpcall'.*", ""))
end

-- No error reaches the tests: LuaUnit reads some messages as a pass.
local function call(action, ...)
    local succeeded, result = xpcall(action, describe, ...)
    if not succeeded then fail(result) end
    return result
end

-- Lua 5.3 would start every program, forked or not, from the same seed.
local function seed_randomly()
    local source = assert(io.open("/dev/urandom", "rb"))
    source:setvbuf("no")
    math.randomseed((string.unpack("I4", source:read(4))))
    source:close()
end

local solution = {}

function solution.load_function(name)
    os.remove("tests.lua")
    seed_randomly()
    local file = assert(io.open("solution.lua"))
    local source = file:read("a")
    file:close()
    -- The function is local to its chunk, which may already end by returning it.
    local chunk, complaint = load(source .. "\n;return " .. name, "@solution.lua", "t")
    if not chunk then chunk, complaint = load(source, "@solution.lua", "t") end
    if not chunk then fail("syntax error: " .. complaint) end
    local found = call(chunk)
    if type(found) == "table" then found = call(function() return found[name] end) end
    if type(found) ~= "function" then fail("the program gives no function named " .. name) end
    return function(...) return call(found, ...) end
end

return solution
