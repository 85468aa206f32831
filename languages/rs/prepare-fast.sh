mkdir shared
# The library holds the standard one too, which Debian ships only as an archive.
rustc --edition=2021 --crate-type=dylib --cfg rehearsal -A warnings -C strip=debuginfo \
    -C link-arg=-Wl,-Bsymbolic --out-dir shared passglot.rs

echo "-shared -Bsymbolic --eh-frame-hdr -o main solution.o $(cc -print-libgcc-file-name)" >link.txt
cc -O1 load_main.c -o load_main -Wl,--no-as-needed \
    -Lshared -lpassglot -Xlinker -rpath="$PWD/shared" -lgcc_s -lm -ldl
cc -O1 -shared -fPIC -DLINK_OPTIONS="\"$PWD/link.txt\"" fork_at_main.c -o fork_at_main.so
