ARG BASE
FROM $BASE
RUN apt-install 'bash=5.2.*' bc gawk
