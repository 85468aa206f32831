mkdir shared
# The library holds the standard one too, which Debian ships only as an archive.
rustc --edition=2021 --crate-type=dylib --cfg rehearsal -A warnings -C strip=debuginfo \
    -C link-arg=-Wl,-Bsymbolic --out-dir shared passglot.rs

# Reading libraries is most of a linker's work. So a program is linked to none: it becomes a library
# itself, which `start` loads beside the others.
echo "-shared -Bsymbolic --eh-frame-hdr -o main.so solution.o $(cc -print-libgcc-file-name)" >link.txt
cc -O1 start.c -Wl,--no-as-needed -Lshared -lpassglot -Xlinker -rpath="$PWD/shared" -lgcc_s -lm -ldl -o start
cc -O1 -shared -fPIC -DLINK_OPTIONS="\"$PWD/link.txt\"" fork_at_main.c -o fork_at_main.so
