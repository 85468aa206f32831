ARG BASE
ARG CONDA
FROM $CONDA AS conda
RUN conda-install typescript=5.9.3

FROM $BASE
RUN apt-install 'nodejs=20.*'
COPY --from=conda /opt/conda /opt/conda
ENV PATH=$PATH:/opt/conda/bin
