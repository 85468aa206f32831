ARG BASE
FROM $BASE
RUN apt-install 'ocaml=5.3.*'
