# Loading Julia's system image rewrites the first 90 MB of its data, and each fork would copy and
# then free a table of all those pages. In huge pages, that table is 512 times smaller.

const HUGE_PAGE = UInt(2 << 20)
const READ_AND_WRITE, MAP_PRIVATE_AND_ANONYMOUS, MADV_HUGEPAGE, MREMAP_TO_FIXED = 3, 0x22, 14, 3
const REWRITTEN_DATA = r"(?m)^(\w+)-\w+ rw-p .*/sys\.so\n(?:[A-Z].*\n)*?Anonymous: +(\d+) kB"

round_down(address::UInt) = address - address % HUGE_PAGE
round_up(address::UInt) = round_down(address + HUGE_PAGE - 1)

function move_image_to_huge_pages()
    for found in eachmatch(REWRITTEN_DATA, read("/proc/self/smaps", String))
        data = from_hex(found[1])
        start, stop = round_up(data), round_down(data + 1024 * parse(UInt, found[2]))
        start < stop && move_to_huge_pages(start, stop - start)
    end
end

"Nothing may write to the range between the copy and the move, so this must not allocate."
function move_to_huge_pages(start::UInt, size::UInt)
    room = ccall(:mmap, UInt, (UInt, UInt, Cint, Cint, Cint, Int),
                 0, size + HUGE_PAGE, READ_AND_WRITE, MAP_PRIVATE_AND_ANONYMOUS, -1, 0)
    room == typemax(UInt) && return
    copy = round_up(room)
    ccall(:madvise, Cint, (UInt, UInt, Cint), copy, size, MADV_HUGEPAGE)
    ccall(:memcpy, UInt, (UInt, UInt, UInt), copy, start, size)
    ccall(:mremap, UInt, (UInt, UInt, UInt, Cint, UInt...), copy, size, size, MREMAP_TO_FIXED, start)
    ccall(:munmap, Cint, (UInt, UInt), room, size + HUGE_PAGE)
    nothing
end
