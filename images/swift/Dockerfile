ARG BASE
FROM $BASE
RUN apt-install 'swiftlang=6.0.3*' mold
RUN apt-install libc6-dev libstdc++-14-dev
