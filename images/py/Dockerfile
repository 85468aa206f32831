ARG BASE
FROM $BASE
RUN apt-install 'python3-numpy=1:2.2.*'
