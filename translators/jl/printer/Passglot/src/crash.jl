const FRAMES_SEARCHED = 200

"An error with the solution's own frames. Naming those of Julia itself takes far longer."
Base.@nospecializeinfer function describe_crash(@nospecialize(error), backtrace)
    text = IOBuffer()
    write(text, "ERROR: ")
    if error isa LoadError  # showing one whole would compile the printer of backtraces
        write(text, "LoadError: ")
        invokelatest(showerror, text, error.error)
        write(text, "\nin expression starting at $(error.file):$(error.line)")
    else
        invokelatest(showerror, text, error)
    end
    for address in first(backtrace, FRAMES_SEARCHED)
        address isa Ptr{Cvoid} && !is_in_a_library(address) || continue
        for frame in StackTraces.lookup(address)
            if endswith(String(frame.file), "solution.jl")
                write(text, "\n  in $(frame.func) at solution.jl:$(frame.line)")
            end
        end
    end
    write(text, "\n")
    String(take!(text))
end

function is_in_a_library(address::Ptr{Cvoid})
    found = Ref{NTuple{4, Ptr{Cvoid}}}()
    ccall(:dladdr, Cint, (Ptr{Cvoid}, Ptr{Cvoid}), address, found) != 0
end
