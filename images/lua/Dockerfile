ARG BASE
FROM $BASE
RUN apt-install 'lua5.3=5.3.*' lua-unit lua-posix
