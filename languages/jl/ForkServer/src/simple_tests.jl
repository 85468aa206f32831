# Loading `Test`, expanding its macros and printing a failure cost more than all the rest. Published
# tests use it only to compare two values, so tests of exactly that shape do without it.

using Base.Meta: isexpr
using Passglot: is_macro_call

function without_test_library(statements::Vector{Any})
    body = only_test_set(statements)
    if body === nothing || !all(item -> is_comparison(item) || is_trivial(item), body)
        return Passglot.stop_at_first_failure(statements)
    end
    Any[is_comparison(item) ? as_call(item) : item for item in body]
end

"The body of `using Test; @testset begin ... end`, or `nothing` for any other statements."
function only_test_set(statements::Vector{Any})
    code = filter(item -> !(item isa LineNumberNode), statements)
    length(code) == 2 && code[1] == :(using Test) && is_macro_call(code[2], "@testset") || return nothing
    arguments = code[2].args
    length(arguments) == 3 && isexpr(arguments[3], :block) ? arguments[3].args::Vector{Any} : nothing
end

function is_trivial(@nospecialize(code))
    code isa LineNumberNode || isexpr(code, :(=)) && code.args[1] === :candidate && code.args[2] isa Symbol
end

function is_comparison(@nospecialize(code))
    is_macro_call(code, "@test") && length(code.args) == 3 || return false
    condition = code.args[3]
    isexpr(condition, :call, 3) && condition.args[1] === :(==) && !uses_macros(condition)
end

function uses_macros(@nospecialize(code))
    code isa Expr || return false
    # The parser writes a very large integer as a call of a macro in `Core`.
    code.head === :macrocall && !(code.args[1] isa GlobalRef) || any(uses_macros, code.args)
end

struct Comparison
    line::Int
    condition::Expr
end

function as_call(test::Expr)
    _, place, condition = test.args
    Expr(:call, require_equal, Comparison(place.line, condition), condition.args[2], condition.args[3])
end

Base.@nospecializeinfer function require_equal(test::Comparison, @nospecialize(actual), @nospecialize(expected))
    (actual == expected)::Bool && return
    write(stdout, describe_failure(test, shown(actual), shown(expected)))
    exit(1)
end

describe_failure(test::Comparison, actual::String, expected::String) = """
    Test Failed at tests.jl:$(test.line)
      Expression: $(test.condition)
       Evaluated: $actual == $expected
    """

shown(@nospecialize(value)) = invokelatest(abridged, value)::String
abridged(value) = repr(value; context = :limit => true)
