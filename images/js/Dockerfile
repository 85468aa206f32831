ARG BASE
FROM $BASE
RUN apt-install 'nodejs=20.*'
