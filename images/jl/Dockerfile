ARG BASE
ARG CONDA
FROM $CONDA AS conda
RUN conda-install julia=1.12.5

FROM $BASE
COPY --from=conda /opt/conda /opt/conda
ENV PATH=$PATH:/opt/conda/bin
