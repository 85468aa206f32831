sh -eu prepare-printer.sh

# Arguments: name, source, features, then more for rustc.
crate() {
    name=$1 source=$2 features=$(for feature in $3; do echo "--cfg=feature=\"$feature\""; done)
    shift 3
    # If they shared generic code, even a program that calls none of them would have to link them.
    RUSTC_BOOTSTRAP=1 rustc -Zshare-generics=no --edition=2021 --crate-type=rlib --crate-name="$name" \
        --cap-lints=allow -L crates --out-dir crates $features "$source" "$@"
}
debian=/usr/share/cargo/registry
unicode="unicode unicode-age unicode-bool unicode-case unicode-gencat unicode-perl unicode-script
    unicode-segment"

crate rand rand.rs ""
crate md5 $debian/md5-0.7.*/src/lib.rs std
# Without its optional engines, regex finds the same matches and builds in half the time.
crate regex_syntax $debian/regex-syntax-0.8.*/src/lib.rs "std $unicode"
crate regex_automata $debian/regex-automata-0.4.*/src/lib.rs \
    "std alloc syntax meta nfa-pikevm nfa-thompson unicode-word-boundary $unicode" --extern regex_syntax
crate regex $debian/regex-1.*/src/lib.rs "std $unicode" --extern regex_syntax --extern regex_automata
