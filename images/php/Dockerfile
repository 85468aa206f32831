ARG BASE
FROM $BASE
RUN apt-install 'php8.4-cli=8.4.*' php8.4-mbstring php8.4-bcmath
