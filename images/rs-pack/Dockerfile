RUN apt-install 'librust-regex-dev=1.11.*' 'librust-md5-dev=0.7.*'
