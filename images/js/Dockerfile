ARG BASE
FROM $BASE
RUN apt-install 'nodejs=20.*'
# For the fork server's addon.
RUN apt-install gcc libc6-dev
