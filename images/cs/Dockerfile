ARG BASE
ARG CONDA
FROM $CONDA AS conda
RUN conda-install dotnet-sdk=10

FROM $BASE
RUN apt-install 'mono-devel=6.12.*'
COPY --from=conda /opt/conda /opt/conda
ENV PATH=$PATH:/opt/conda/bin
