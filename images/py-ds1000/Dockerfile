ARG BASE
ARG CONDA
FROM $CONDA AS conda
RUN conda-install python=3.10 pip
RUN /opt/conda/bin/python -m pip install --quiet --no-cache-dir --root-user-action=ignore \
    gensim==4.3.2 matplotlib==3.8.4 numpy==1.26.4 pandas==1.5.3 pyyaml scikit-learn==1.4.0 \
    scipy==1.12.0 seaborn==0.13.2 statsmodels==0.14.1 tensorflow-cpu==2.16.1 torch==2.2.0 \
    xgboost==2.0.3

FROM $BASE
COPY --from=conda /opt/conda /opt/conda
RUN ln -s /opt/conda/bin/python3.10 /usr/local/bin/ds1000-python
