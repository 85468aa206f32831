# Laid out as Debian's packages of them are, which serve without Docker.
COPY --from=rustup /etc/ssl/certs/ca-certificates.crt /tmp/
RUN cd "$(mktemp -d)" \
 && export CARGO_HOME="$PWD/home" CARGO_HTTP_CAINFO=/tmp/ca-certificates.crt \
 && cargo init --quiet --vcs none --name crates \
 && cargo add --quiet regex@1.13 md5@0.7 \
 && cargo vendor --quiet --versioned-dirs /usr/share/cargo/registry \
 && rm -r "$PWD" $CARGO_HTTP_CAINFO
