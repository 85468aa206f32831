ARG BASE
FROM $BASE
RUN apt-install 'openjdk-21-jre-headless=21.*' 'scala=2.11.12*' gcc libc6-dev
