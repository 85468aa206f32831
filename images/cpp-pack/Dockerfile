RUN apt-install 'libboost-dev=1.83.*' 'libssl-dev=3.5.*'
