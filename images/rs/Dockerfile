ARG BASE
FROM $BASE
RUN apt-install 'rustc=1.85.*'
