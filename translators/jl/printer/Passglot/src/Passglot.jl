"""
Runs solution.jl in `Main`, then tests.jl in a module of its own.

The tests are built before the solution is loaded, and run in the world age of that moment. So no
method that the solution adds or replaces, be it of `==`, `Test` or the printer, exists for them.
"""
module Passglot

include("wire.jl")
include("published.jl")
include("crash.jl")

const COMPILE_MIN = 3  # as in `--compile=min`

"The solution's function, which unlike the tests sees the latest world."
struct Candidate <: Function
    name::Symbol
end

function (candidate::Candidate)(@nospecialize(arguments...))
    invokelatest(invokelatest(getglobal, Main, candidate.name), arguments...)
end

"Reads a file and removes it, so that the solution cannot."
function take_file(path)
    text = read(path, String)
    rm(path)
    text
end

"A module whose code is interpreted: tests run once, and compiling them would cost far more."
function tests_module()
    scope = Module(:Tests)
    ccall(:jl_set_module_compile, Cvoid, (Any, Cint), scope, COMPILE_MIN)
    ccall(:jl_set_module_infer, Cvoid, (Any, Cint), scope, 0)
    scope
end

function define(scope::Module, name::Symbol, @nospecialize(value))
    Core.eval(scope, Expr(:const, Expr(:(=), name, value)))
end

is_import(@nospecialize(code)) = Meta.isexpr(code, (:using, :import))

function as_function(scope::Module, statements::Vector{Any})
    for statement in filter(is_import, statements)
        Core.eval(scope, statement)
    end
    Core.eval(scope, Expr(:->, Expr(:tuple), Expr(:block, filter(!is_import, statements)...)))
end

"""
Runs the tests in the current folder and returns an exit code.

`prepare` rewrites the statements of published tests; it must make a failed test end the run.
"""
function run_tests(prepare = stop_at_first_failure)
    candidate = Candidate(Symbol(strip(take_file("entry_point.txt"))))
    proof = isfile("proof.txt") ? take_file("proof.txt") : nothing
    statements = (Meta.parseall(take_file("tests.jl"); filename = "tests.jl")::Expr).args
    scope = tests_module()
    if proof === nothing
        define(scope, :candidate, candidate)
        define(scope, :emit, emit)
        define(scope, :read_cases, read_cases)
    else
        define(scope, candidate.name, candidate)
        statements = prepare(statements)
    end
    try
        tests = as_function(scope, statements)
        world = Base.get_world_counter()
        Base.include(Main, "solution.jl")
        Base.invoke_in_world(world, tests)
    catch error
        write(stderr, describe_crash(error, catch_backtrace()))
        return 1
    end
    proof === nothing || send(RESULTS, proof)
    0
end

precompile(run_tests, ())
precompile(Tuple{Candidate, Any})
precompile(Tuple{Candidate, Any, Vararg{Any}})
precompile(emit, (Any,))

end
