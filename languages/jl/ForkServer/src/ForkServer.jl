"Runs each candidate in a fork of this process, whose parser and compiler are already warm."
module ForkServer

import Passglot
import Random

include("descriptors.jl")
include("huge_pages.jl")
include("simple_tests.jl")
include("rehearsal.jl")

const REQUESTS, REPLIES = 4, 5
const SHORT_RUN = 8  # too few programs to repay huge pages
const PR_SET_DUMPABLE, SIG_SETMASK, SIGNAL_SET_BYTES = 4, 2, 128

set_dumpable(on::Bool) = ccall(:prctl, Cint, (Cint, Culong...), PR_SET_DUMPABLE, on)
reply(line::String) = Passglot.send(REPLIES, line)

"Julia blocks the signals that a thread of its own waits for, and a fork lacks that thread."
function unblock_signals()
    none = zeros(UInt8, SIGNAL_SET_BYTES)
    ccall(:sigprocmask, Cint, (Cint, Ptr{UInt8}, Ptr{Cvoid}), SIG_SETMASK, none, C_NULL)
end

function run_child()
    try
        set_dumpable(true)
        unshare(SharedState())
    catch
        reply("lost\n")  # our failure, which must not become the candidate's verdict
        rethrow()
    end
    ccall(:close, Cint, (Cint,), REQUESTS)
    ccall(:close, Cint, (Cint,), REPLIES)
    unblock_signals()
    Random.seed!()
    exit(Passglot.run_tests(without_test_library))
end

function exit_code(child::Cint)
    status = Ref{Cint}()
    while ccall(:waitpid, Cint, (Cint, Ptr{Cint}, Cint), child, status, 0) != child
        systemerror("waitpid", Libc.errno() != Libc.EINTR)
    end
    signal = status[] & 0x7f
    signal == 0 ? status[] >> 8 : -signal
end

function serve()
    Rehearsal.warm_up()
    SharedState()  # fails now rather than in every child
    set_dumpable(false)  # or a child could reopen our descriptors through /proc
    GC.gc(false)
    reply("ready\n")
    for (count, token) in enumerate(eachline(fdio(REQUESTS)))
        count == SHORT_RUN && move_image_to_huge_pages()
        child = ccall(:fork, Cint, ())
        systemerror("fork", child < 0)
        child == 0 && run_child()
        reply("$token $(exit_code(child))\n")
    end
end

precompile(serve, ())
precompile(require_equal, (Comparison, Any, Any))
precompile(Passglot.run_tests, (typeof(without_test_library),))

end
