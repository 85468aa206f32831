ARG BASE
FROM $BASE
RUN apt-install 'swiftlang=6.0.3*' mold
