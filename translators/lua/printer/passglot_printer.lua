-- Prints results and reads arguments in passglot's encoding.

-- Taken now, because a candidate may replace a global or add to a library.
local assert, next, rawget, tonumber, type = assert, next, rawget, tonumber, type
local byte, char, format = string.byte, string.char, string.format
local gmatch, gsub = string.gmatch, string.gsub
local concat, number_type, open = table.concat, math.type, io.open

local NON_FINITE = {["inf"] = math.huge, ["-inf"] = -math.huge, ["nan"] = 0 / 0}
local MAX_DEPTH = 100

local results = assert(open("/dev/fd/3", "a"))
local write, flush, read = results.write, results.flush, results.read

local function hex(text)
    return (gsub(text, ".", function(character) return format("%02x", byte(character)) end))
end

local function unhex(digits)
    return (gsub(digits, "..", function(pair) return char(tonumber(pair, 16)) end))
end

local encode

local function encode_table(value, depth)
    local size, is_list = 0, true
    for _ in next, value do size = size + 1 end
    for index = 1, size do is_list = is_list and rawget(value, index) ~= nil end
    local words = {(is_list and "l" or "m") .. size}
    if is_list then
        for index = 1, size do words[index + 1] = encode(rawget(value, index), depth) end
    else
        for key, item in next, value do
            words[#words + 1] = encode(key, depth) .. " " .. encode(item, depth)
        end
    end
    return concat(words, " ")
end

function encode(value, depth)
    local kind = type(value)
    if kind == "nil" then return "n" end
    if kind == "boolean" then return value and "b1" or "b0" end
    if kind == "string" then return "s" .. hex(value) end
    if kind == "number" then
        return format(number_type(value) == "integer" and "i%d" or "f%.17g", value)
    end
    if kind == "table" and depth < MAX_DEPTH then return encode_table(value, depth + 1) end
    return "o" .. hex(kind)
end

local function decode(next_word)
    local tag, payload = next_word()
    if tag == "n" then return nil end
    if tag == "b" then return payload == "1" end
    if tag == "s" then return unhex(payload) end
    if tag == "i" or tag == "f" then return NON_FINITE[payload] or tonumber(payload) end
    local value = {}
    for index = 1, tonumber(payload) do
        local key = index
        if tag == "m" then key = decode(next_word) end
        value[key] = decode(next_word)
    end
    return value
end

local printer = {}

function printer.print(line)
    write(results, line, "\n")
    flush(results)
end

function printer.emit(value)
    printer.print(encode(value, 0))
end

function printer.read_cases(arity)
    local next_word = gmatch(read(assert(open("arguments.txt")), "a"), "(%S)(%S*)")
    local cases = {}
    for index = 1, decode(next_word) do
        cases[index] = {}
        for position = 1, arity do cases[index][position] = decode(next_word) end
    end
    return cases
end

return printer
