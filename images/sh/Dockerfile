ARG BASE
FROM $BASE
RUN apt-install 'bash=5.2.*' bc gawk
# For the values that only JSON can lay out.
RUN apt-install jq
