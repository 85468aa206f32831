ARG BASE
FROM $BASE
RUN apt-install 'ruby=1:3.3*' ruby-test-unit
