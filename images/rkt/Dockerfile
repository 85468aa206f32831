ARG BASE
FROM $BASE
RUN apt-install 'racket=8.16*'
