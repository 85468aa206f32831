# Ends every language's Dockerfile: adds its result printer and warm server, and builds them.
COPY kit /opt/passglot
RUN cd /opt/passglot \
 && for script in prepare.sh prepare-fast.sh; do [ ! -f $script ] || sh -eu $script || exit; done \
 && chmod -R a+rX .
