"Makes each `@test` end the run unless it passed: the solution could edit a test set's records."
stop_at_first_failure(statements::Vector{Any}) = Any[checked(item) for item in statements]

is_macro_call(@nospecialize(code), name::String) = Meta.isexpr(code, :macrocall) && code.args[1] === Symbol(name)

function checked(@nospecialize(code))
    code isa Expr || return code
    is_macro_call(code, "@test") && return Expr(:call, require_pass, code)
    Expr(code.head, stop_at_first_failure(code.args)...)
end

require_pass(@nospecialize(result)) = nameof(typeof(result)) === :Pass || exit(1)

# `Test` prints a backtrace with each failure, and compiling that could outlast the time limit.
for stream in (IOStream, IOContext{IOBuffer})
    precompile(Base.show_backtrace, (stream, Vector{Union{Ptr{Cvoid}, Base.InterpreterIP}}))
end
