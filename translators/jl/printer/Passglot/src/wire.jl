# Prints results and reads arguments in passglot's encoding.

const RESULTS = 3

function send(fd::Integer, text::String)
    ccall(:write, Cssize_t, (Cint, Ptr{UInt8}, Csize_t), fd, text, sizeof(text))
    nothing
end

function emit(@nospecialize(value))
    words = String[]
    encode!(words, value)
    send(RESULTS, join(words, ' ') * "\n")
end

hex(text::String) = bytes2hex(codeunits(text))

Base.@nospecializeinfer function encode!(words::Vector{String}, @nospecialize(value))
    if value isa Union{AbstractVector, Tuple, AbstractSet}
        tag = value isa Tuple ? "t" : value isa AbstractSet ? "e" : "l"
        push!(words, tag * string(length(value)::Int))
        for item in value
            encode!(words, item)
        end
    elseif value isa AbstractDict
        push!(words, "m" * string(length(value)::Int))
        for entry in value
            encode!(words, entry.first)
            encode!(words, entry.second)
        end
    else
        push!(words, scalar_word(value))
    end
    nothing
end

Base.@nospecializeinfer function scalar_word(@nospecialize(value))
    value === nothing && return "n"
    value isa Bool && return value ? "b1" : "b0"
    value isa Integer && return "i" * string(value)::String
    value isa Real && return "f" * string(Float64(value)::Float64)
    value isa AbstractString && return "s" * hex(String(value)::String)
    "o" * hex(string(typeof(value))::String)
end

"The arguments of each case, with the given types."
function read_cases(@nospecialize(types...))
    words = split(read("arguments.txt", String))
    Any[read_each!(words, types) for _ in 1:read_value!(words, Int64)::Int64]
end

read_each!(words, @nospecialize(types)) = Any[read_value!(words, type) for type in types]

Base.@nospecializeinfer function read_value!(words, @nospecialize(type))
    word = popfirst!(words)
    tag, payload = word[1], word[2:end]
    tag == 'n' && return nothing
    tag == 'b' && return payload == "1"
    tag == 'i' && return parse(Int64, payload)
    tag == 'f' && return parse(Float64, payload)
    tag == 's' && return String(hex2bytes(payload))

    count = parse(Int, payload)
    if tag == 't'
        return (read_each!(words, fieldtypes(typeintersect(type, NTuple{count, Any})))...,)
    end
    general = tag == 'm' ? Dict{Any, Any} : tag == 'e' ? Set{Any} : Vector{Any}
    collection = (type === Any ? general : typeintersect(type, general.name.wrapper))()
    for _ in 1:count
        if tag == 'm'
            key = read_value!(words, keytype(collection))
            collection[key] = read_value!(words, valtype(collection))
        else
            push!(collection, read_value!(words, eltype(collection)))
        end
    end
    collection
end
