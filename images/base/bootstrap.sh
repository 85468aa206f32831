#!/bin/sh
# Writes a minimal Debian trixie root file system to the tar file $1, for machines that can pull
# no image. Needs a Debian-like host. Installs nothing on it.
set -eu
target=$(realpath "$1")
tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
chmod 755 "$tools"
cd "$tools"

# The keyring is fetched too: the host's may be older than trixie's signing key.
mkdir -p lists/partial cache
private_apt="apt-get -qq -o Dir::State::Lists=$tools/lists -o Dir::Cache=$tools/cache"
$private_apt update 2>/dev/null || echo "some of the host's package sources did not answer"
$private_apt download mmdebstrap debian-archive-keyring 2>&1
for package in ./*.deb; do dpkg-deb -x "$package" .; done

perl usr/bin/mmdebstrap --variant=minbase \
    --keyring="$tools/usr/share/keyrings/debian-archive-keyring.gpg" trixie "$target"
