kit=$PWD
tools=$(dirname "$(realpath "$(command -v swiftc)")")
"$tools/clang" -O1 -shared -fPIC pause_at_file.c -o pause_at_file.so
ln -s "$tools/swift-frontend" .

# The compiler reads this list only after it has set up its own Swift parts, an eighth of its work.
echo main.swift >pause_point.inputs

# Notes what swiftc tells the compiler, and has clang tell the linker.
cd rehearsal
: >main.swift
swiftc -v "@$kit/compile_arguments" main.swift "$kit/printer.o" "$kit/hide_tests.o" -o main >log 2>&1
sed -n 's/.*swift-frontend \(.*\) -o .*/\1 -o main.o/p' log >"$kit/frontend_arguments"
# link.sh adds Swift's libraries, and mold reads one again each time that it is named.
sed -n 's/ [^ ]*main-1\.o / main.o /; s/ -lswift[^ ]*//g; s/^ "[^"]*ld[^"/]*" //p' log >"$kit/link_arguments"
test -s "$kit/frontend_arguments"
test -s "$kit/link_arguments"
mold --version

"$tools/clang" -O1 -fPIC -c "$kit/load_main.c" "$kit/reseed.c"
swiftc load_main.o "$kit/printer.o" -Xlinker --export-dynamic -lswiftSwiftOnoneSupport -o "$kit/load_main"
part() { grep -o "[^ ]*/$1" "$kit/link_arguments"; }
printf '"%s"\n' -shared -Bsymbolic --eh-frame-hdr -o main "$(part crtbeginS.o)" "$(part swiftrt.o)" main.o \
    "$kit/hide_tests.o" "$PWD/reseed.o" "$("$tools/clang" -print-libgcc-file-name)" \
    "$(part crtendS.o)" >"$kit/library_arguments"
