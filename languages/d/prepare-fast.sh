# Rewinding ldc2 takes three times as long as forking it.
cc -O1 -shared -fPIC -DFORK pause_at_file.c -o pause_at_file.so

# Notes what ldc2 has cc tell the linker, so that no candidate waits for either of them.
ldc2 -c pause_point.d -of=main.o
ldc2 -link-defaultlib-shared main.o "$PWD/libpassglot.a" -L--wrap=main -of=main \
    -Xcc=-fno-use-linker-plugin -Xcc=-### 2>&1 | sed -n 's/.*collect2 //p' >link_arguments
test -s link_arguments
mold --version
