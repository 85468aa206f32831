# Julia does not expect to be forked. Its compiler writes machine code through a shared file or
# /proc/self/mem, and its event loop lives in descriptors, so a child would change its parent and
# every later child. Each child therefore replaces all of these with its own before it runs.

const FIRST_RUNTIME_FD = 6
const F_GETFL, F_SETFL, FIONREAD, EPOLL_CTL_ADD = 3, 4, 0x541b, 1
const O_WRONLY, O_RDWR, O_CLOEXEC, MAP_SHARED_AND_FIXED = 1, 2, 0x80000, 0x11

struct Mapping
    address::UInt
    size::Int
    protection::Cint
    offset::Int
end

struct CodeFile
    fd::Cint
    size::Int
    mappings::Vector{Mapping}
end

struct PipeEnds
    reader::Cint
    writer::Cint
    unread::Int
end

struct Poller
    fd::Cint
    watched::Vector{Pair{Cint, Vector{UInt8}}}  # a descriptor and its `epoll_event`
end

struct SharedState
    code_files::Vector{CodeFile}
    memory_files::Vector{Cint}
    events::Vector{Cint}
    pipes::Vector{PipeEnds}
    pollers::Vector{Poller}
end

succeeded(result) = (systemerror("unshare", result == -1); result)
flags_of(fd) = ccall(:fcntl, Cint, (Cint, Cint), fd, F_GETFL)
from_hex(digits) = parse(UInt, digits; base = 16)

function open_descriptors()
    paths = filter(islink, readdir("/proc/self/fd"; join = true))
    Dict(parse(Cint, basename(path)) => readlink(path) for path in paths)
end

"Throws if the runtime holds something that a child could not replace."
function SharedState()
    state = SharedState([], [], [], [], [])
    targets = open_descriptors()
    standard_streams = [targets[fd] for fd in 0:2]
    for (fd, target) in targets
        (fd < FIRST_RUNTIME_FD || target in standard_streams) && continue
        if startswith(target, "/memfd:julia-codegen")
            push!(state.code_files, CodeFile(fd, filesize(RawFD(fd)), mappings_of(target)))
        elseif occursin(r"^/proc/\d+/mem$", target)
            push!(state.memory_files, fd)
        elseif target == "anon_inode:[eventfd]"
            push!(state.events, fd)
        elseif target == "anon_inode:[eventpoll]"
            push!(state.pollers, Poller(fd, watched_by(fd)))
        elseif startswith(target, "pipe:")
            flags_of(fd) & O_WRONLY == 0 || continue
            writer = only(other for (other, same) in targets if same == target && other != fd)
            push!(state.pipes, PipeEnds(fd, writer, unread_bytes(fd)))
        else
            error("a fork would share $target")
        end
    end
    state
end

function mappings_of(target::String)
    map(filter(endswith(target), readlines("/proc/self/maps"))) do line
        addresses, rights, offset = split(line)
        start, stop = map(from_hex, split(addresses, '-'))
        protection = ('r' in rights) + 2 * ('w' in rights) + 4 * ('x' in rights)
        Mapping(start, stop - start, protection, from_hex(offset))
    end
end

function watched_by(poller::Cint)
    entries = eachmatch(r"tfd: +(\d+) events: +(\w+) data: +(\w+)", read("/proc/self/fdinfo/$poller", String))
    map(collect(entries)) do (fd, events, data)
        event = IOBuffer()
        # The structure is packed only on x86-64.
        write(event, Sys.ARCH === :x86_64 ? UInt32(from_hex(events)) : from_hex(events))
        write(event, from_hex(data))
        parse(Cint, fd) => take!(event)
    end
end

function unread_bytes(fd::Cint)
    count = Ref{Cint}()
    succeeded(ccall(:ioctl, Cint, (Cint, Culong, Ptr{Cint}...), fd, FIONREAD, count))
    count[]
end

function replace_descriptor(old::Cint, new::Cint)
    succeeded(ccall(:fcntl, Cint, (Cint, Cint, Cint...), succeeded(new), F_SETFL, flags_of(old)))
    succeeded(ccall(:dup3, Cint, (Cint, Cint, Cint), new, old, O_CLOEXEC))
    ccall(:close, Cint, (Cint,), new)
end

function unshare(state::SharedState)
    foreach(unshare, state.code_files)
    for fd in state.memory_files
        replace_descriptor(fd, ccall(:open, Cint, (Cstring, Cint), "/proc/self/mem", O_RDWR))
    end
    for fd in state.events
        # Starts signalled, in case the old one was: a needless wake-up does no harm.
        replace_descriptor(fd, ccall(:eventfd, Cint, (Cuint, Cint), 1, 0))
    end
    foreach(unshare, state.pipes)
    foreach(unshare, state.pollers)  # last, to watch the new descriptors
end

function unshare(file::CodeFile)
    copy = succeeded(ccall(:memfd_create, Cint, (Cstring, Cuint), "julia-codegen", 0))
    succeeded(ccall(:ftruncate, Cint, (Cint, Int), copy, file.size))
    used = maximum(mapping -> mapping.offset + mapping.size, file.mappings; init = 0)
    copied = ccall(:sendfile, Int, (Cint, Cint, Ref{Int}, UInt), copy, file.fd, 0, used)
    systemerror("sendfile", copied != used)
    for (; address, size, protection, offset) in file.mappings
        succeeded(ccall(:mmap, Int, (UInt, UInt, Cint, Cint, Cint, Int),
                        address, size, protection, MAP_SHARED_AND_FIXED, copy, offset))
    end
    replace_descriptor(file.fd, copy)
end

function unshare(pipe::PipeEnds)
    ends = Cint[0, 0]
    succeeded(ccall(:pipe, Cint, (Ptr{Cint},), ends))
    # libuv uses a byte in a pipe as a lock.
    Passglot.send(ends[2], "*"^pipe.unread)
    replace_descriptor(pipe.reader, ends[1])
    replace_descriptor(pipe.writer, ends[2])
end

function unshare(poller::Poller)
    replace_descriptor(poller.fd, ccall(:epoll_create1, Cint, (Cint,), 0))
    for (fd, event) in poller.watched
        succeeded(ccall(:epoll_ctl, Cint, (Cint, Cint, Cint, Ptr{UInt8}), poller.fd, EPOLL_CTL_ADD, fd, event))
    end
end
