version=$(rustc --version | cut -d" " -f2)
if ! printf '%s\n' 1.100 "$version" | sort -CV; then
    echo "Rust 1.100 or later is needed, and this is $version. Start Docker, or run: rustup update"
    exit 1
fi
rustc --edition=2024 --crate-type=rlib passglot.rs
