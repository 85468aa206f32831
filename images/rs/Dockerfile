ARG BASE
FROM $BASE AS rustup
RUN apt-install ca-certificates rustup
COPY host-certificates.pem /tmp/
RUN cat /tmp/host-certificates.pem >> /etc/ssl/certs/ca-certificates.crt
# The host's copy of the release serves if there is one and it runs here. See from-host.sh.
COPY from-host /opt/rust
RUN if ! /opt/rust/bin/rustc --version; then \
        rustup toolchain install 1.100 --profile minimal --no-self-update \
        && rm -r /opt/rust && mv "$(rustup run 1.100 rustc --print sysroot)" /opt/rust; \
    fi

FROM $BASE
RUN apt-install gcc libc6-dev
COPY --from=rustup /opt/rust /opt/rust
ENV PATH=$PATH:/opt/rust/bin
