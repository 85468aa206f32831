ARG BASE
ARG CONDA
FROM $CONDA AS conda
RUN conda-install typescript=5.9.3

FROM $BASE
RUN apt-install 'nodejs=20.*'
# For the fork server's addon.
RUN apt-install gcc libc6-dev
COPY --from=conda /opt/conda/lib/node_modules/typescript /opt/typescript
ENV PATH=$PATH:/opt/typescript/bin
