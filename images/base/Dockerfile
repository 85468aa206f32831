# What every language shares: Python for the supervisor, and a way to install packages.
ARG BASE=debian:trixie-slim
FROM $BASE
ENV DEBIAN_FRONTEND=noninteractive LANG=C.UTF-8
COPY apt-install /usr/local/bin/
RUN chmod 755 /usr/local/bin/apt-install && apt-install 'python3=3.13.*'
