# A build stage for toolchains that Debian lacks: `conda-install SPEC...` fills /opt/conda.
ARG BASE
FROM $BASE
RUN apt-install ca-certificates python3-pip
# Holds the host's extra authorities, if any, for networks that inspect TLS.
COPY host-certificates.pem /tmp/
RUN cat /tmp/host-certificates.pem >> /etc/ssl/certs/ca-certificates.crt
ENV SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt PIP_CERT=/etc/ssl/certs/ca-certificates.crt
RUN pip install --quiet --break-system-packages --root-user-action=ignore 'py-rattler>=0.20,<1'
COPY conda-install /usr/local/bin/
RUN chmod 755 /usr/local/bin/conda-install
