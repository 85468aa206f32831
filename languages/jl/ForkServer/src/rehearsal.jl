"""
Most of a short program's time goes to compiling the parts of Base that it calls. What the functions
here make Julia compile is stored with the package.
"""
module Rehearsal

import Passglot
using ..ForkServer: Comparison, describe_failure, shown, without_test_library

# Interpreted, so that each call below is compiled as a function of its own, and not inlined.
Base.Experimental.@compiler_options compile=min infer=false optimize=0

const WORDS = ["delta", "alpha", "Charlie"]
const VECTORS = Any[[3, 1, 2], [1.5, 0.5], WORDS, ['b', 'a'], Any[2, 1], [true, false],
                    [(2, 1), (1, 2)], [("b", 1), ("a", 2)], [[2, 1], [1]], split("b a")]
const OTHER_VALUES = Any[1, 1.5, true, "a", 'a', nothing, big(1), 1:2, (1, 2), (1.5, 2.5), ("a", "b"),
                         (1, 2, 3), [["a"]], [[1.5]], Dict("a" => 1), Dict(1 => 2), Dict("a" => "b"), Set([1])]

function use_vector(items)
    item, other = first(items), copy(items)
    push!(other, item); pushfirst!(other, item); insert!(other, 1, item); append!(other, items)
    pop!(other); popfirst!(other); deleteat!(other, 1)
    sort(items); sort(items; rev = true); sort!(other); sort!(other; rev = true)
    sortperm(items); issorted(items); reverse(items); reverse!(other)
    unique(items); allunique(items); union(items, other); intersect(items, other); setdiff(items, other)
    maximum(items); minimum(items); extrema(items); argmax(items); argmin(items)
    items[1:1]; items[1:2:end]; items[[1]]; items[items .== items]
    vcat(items, other); vcat(items, [item]); fill(item, 2); repeat(items, 2); circshift(items, 1)
    item in items; items == other; join(items); join(items, " "); collect(enumerate(items))
    convert(typeof(items), Any[item]); typeof(items)([]); Any[item] == items; items == []
end

function use_tables(items)
    item, set = first(items), Set(items)
    push!(set, item); item in set; set == Set(items); sort(collect(set))
    union(set, set); intersect(set, set); setdiff(set, set); issubset(set, set); delete!(set, item)
    for counts in (Dict{eltype(items), Int}(), Dict(), Dict(item => 1), Dict(item => 1, item => 2))
        counts[item] = get(counts, item, 0) + 1
        haskey(counts, item); counts == copy(counts); collect(counts); collect(keys(counts))
        maximum(values(counts)); delete!(counts, item)
    end
end

function use_numbers(numbers)
    number = first(numbers)
    sum(numbers); prod(numbers); cumsum(numbers); diff(numbers); sum(abs, numbers); abs.(numbers)
    numbers .+ number; numbers .- number; numbers .* number; numbers .^ 2; numbers + numbers
    number^2; 2^number; round(number; digits = 2); round(Int, number); cbrt(number); log2(number)
    string(number); "$number "; zeros(eltype(numbers), 2, 2); parse(eltype(numbers), "1")
end

function use_integers(n)
    digits(n); digits(n; base = 2); string(n; base = 2); ndigits(n); bitstring(n); isqrt(n)
    gcd(n, n); lcm(n, n); factorial(n); binomial(n, n); powermod(n, n, n); big(n)^n; n // n
    collect(1:n); collect(1:2:n); sum(1:n); prod(1:n); trues(n); falses(n); filter(iseven, [n])
end

function use_text(text)
    split(text); split(text, " "); split(text, ' '); split(text, r"\s+"); split(text, " "; keepempty = false)
    strip(text); lstrip(text); rstrip(text); lowercase(text); uppercase(text); titlecase(text)
    reverse(text); collect(text); String(collect(text)); Set(text); unique(text); text[1:1]; text^2
    replace(text, "a" => "b"); replace(text, 'a' => 'b'); replace(text, r"a" => "b")
    startswith(text, "a"); endswith(text, "a"); occursin("a", text); occursin(r"a", text); 'a' in text
    findfirst("a", text); match(r"(a)", text); collect(eachmatch(r"a", text)); lpad(text, 9, '0')
    tryparse(Int, text); tryparse(Float64, text); parse(Int, '1'); text * 'a'; text * "a"
    for test in (isdigit, isletter, isspace, isuppercase, islowercase)
        all(test, text); any(test, text); count(test, text); filter(test, text)
    end
    convert(Vector{String}, split(text)); String.(split(text)); parse.(Int, split("1 2"))
    sort(WORDS; by = length)
end

"What the tests do: build arguments from literals, then compare, print and show the results."
function use_as_result(value)
    for count in 1:4
        copies = Any[value for _ in 1:count]
        Base.vect(copies...); getindex(Any, copies...); getindex(typeof(value), copies...)
    end
    getindex(typeof(value)); value == value; shown(value); Passglot.encode!(String[], value)
end

function use_as_crash(scope, source)
    try
        include_string(scope, source, "solution.jl")
    catch error
        Passglot.describe_crash(error, catch_backtrace())
    end
end

const CRASHES = [
    "missing_name", "[1][2]", "\"a\"[2]", "1 + \"a\"", "length(1, 2)", "length(1; key = 2)",
    "Int(1.5)", "Dict()[1]", "Dict()[\"a\"]", "convert(String, 'a')", "if 1 end", "error(\"a\")",
    "1 ÷ 0", "sqrt(-1)", "f(]", "1 = 2", "import Missing",
    "[1].append(2)", "\"a\".lower()", "'a'.isdigit()", "sort([1]; reverse = true)",
]

const TESTS = """
    using Test
    @testset begin
    candidate = solution;
        @test(candidate([1, -2], Vector{String}([]), "a\\n", -(1.5), (1, true)) == Dict("a" => nothing))
    end
    """

function use_tests()
    without_test_library(Meta.parseall(TESTS).args)
    describe_failure(Comparison(1, Meta.parseall(TESTS)), "", "")
    write(stdout, "")
    Passglot.encode!(String[], 1)
end

function rehearse()
    for (use, values) in (use_vector => VECTORS, use_tables => VECTORS[1:7], use_numbers => VECTORS[1:2],
                          use_integers => [3], use_text => Any["a b", SubString("a b")],
                          use_as_result => Any[VECTORS; OTHER_VALUES])
        for value in values
            use(value)
        end
    end
    for source in CRASHES
        use_as_crash(@__MODULE__, source)
    end
    use_tests()
end

if Base.generating_output()
    # Without this, only what inference can reach from this package's methods is stored.
    ccall(:jl_tag_newly_inferred_enable, Cvoid, ())
    rehearse()
    ccall(:jl_tag_newly_inferred_disable, Cvoid, ())
end

"""
Sets up, once for all children, what cannot be stored: the tables of the compiler and the unwinder,
and code for functions that Julia's own image has inferred but not compiled.
"""
function warm_up()
    source = """
        "Fails."
        function solution(xs::Vector{Int64})::Int64
            for x in xs
                x > 0 && push!(xs, -x)
            end
            sum([x^2 for x in xs if x > 0]) ÷ 0
        end
        solution([1])
        """
    use_as_crash(Module(), source)
    use_tests()
end

end
