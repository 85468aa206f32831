ARG BASE
FROM $BASE
RUN apt-install 'perl=5.40.*' libtest-deep-perl
