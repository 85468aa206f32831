mkdir shared
# The library holds the standard one too, so that a program needs no other.
rustc --edition=2024 --crate-type=dylib --cfg rehearsal -A warnings -C strip=debuginfo \
    -C link-arg=-Wl,-Bsymbolic --out-dir shared passglot.rs

echo "-shared -Bsymbolic --eh-frame-hdr -o main solution.o" >link.txt
cc -O1 load_main.c -o load_main -Wl,--no-as-needed \
    -Lshared -lpassglot -Xlinker -rpath="$PWD/shared" -lgcc_s -lm -ldl
cc -O1 -shared -fPIC pause_rustc.c -o pause_rustc.so
cc -O1 -shared -fPIC link_server.c -o link_server.so
