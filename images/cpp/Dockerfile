ARG BASE
FROM $BASE
RUN apt-install 'g++=4:14.2.*' mold
