ARG BASE
FROM $BASE
RUN apt-install 'golang-go=2:1.24*'
