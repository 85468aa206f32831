ARG BASE
ARG CONDA
FROM $CONDA AS conda
RUN conda-install dotnet-sdk=10
# Programs run on Mono, so of the SDK only the compiler and its runtime are needed.
RUN cd /opt/conda/lib && rm -r libicu* dotnet/packs dotnet/templates \
 && find dotnet/sdk/* -mindepth 1 -maxdepth 1 ! -name Roslyn -exec rm -r {} +

FROM $BASE
RUN apt-install 'mono-devel=6.12.*' gcc libc6-dev
COPY --from=conda /opt/conda/lib /opt/conda/lib
ENV PATH=$PATH:/opt/conda/lib/dotnet
