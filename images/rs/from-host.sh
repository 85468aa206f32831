# Prints the folder of the host's Rust if it is the release that the Dockerfile would download, then
# the parts of it that the image needs. Only rustup's builds run outside the system that made them.
export RUSTUP_AUTO_INSTALL=0
rustc --version | grep -q '^rustc 1\.100\.[0-9]* ' || exit 0
cd "$(rustc --print sysroot)"
[ -f lib/rustlib/multirust-channel-manifest.toml ] || exit 0
pwd
ls -d bin/rustc bin/cargo lib/*.so* "lib/rustlib/$(rustc --print host-tuple)"
