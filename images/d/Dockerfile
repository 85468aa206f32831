ARG BASE
FROM $BASE
RUN apt-install 'ldc=1:1.40.*' gcc libc6-dev mold
