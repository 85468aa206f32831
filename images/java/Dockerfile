ARG BASE
FROM $BASE
RUN apt-install 'openjdk-21-jdk-headless=21.*' 'libjavatuples-java=1.2*' gcc libc6-dev
