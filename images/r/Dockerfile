ARG BASE
FROM $BASE
RUN apt-install 'r-base-core=4.5.*'
