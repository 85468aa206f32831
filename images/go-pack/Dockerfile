RUN apt-install 'golang-github-stretchr-testify-dev=1.10.*'
