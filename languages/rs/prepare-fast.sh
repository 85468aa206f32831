mold --version >/dev/null
mkdir shared
# The library holds the standard one too, which Debian ships only as an archive.
rustc --edition=2021 --crate-type=dylib --cfg rehearsal -A warnings -C strip=debuginfo \
    -C link-arg=-fuse-ld=mold -C link-arg=-Wl,-Bsymbolic --out-dir shared passglot.rs

# What cc would tell the linker, so that it need not be started.
{
    echo --no-fork --thread-count=1 -pie --eh-frame-hdr --as-needed -o main solution.o
    cc -### /dev/null 2>&1 | grep -o -- '-dynamic-linker [^ ]*'
    echo "-rpath '$PWD/shared' '$PWD/shared/libpassglot.so'"
    for file in Scrt1.o libgcc_s.so.1 libm.so.6 libc.so.6 libgcc.a; do cc -print-file-name=$file; done
} >link.txt
cc -O1 -shared -fPIC -DLINK_OPTIONS="\"$PWD/link.txt\"" fork_at_main.c -o fork_at_main.so
