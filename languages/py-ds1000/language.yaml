extends: py
borrows: [py]
name: Python for DS-1000
version: ds1000-python --version
timeout: 120
environment:
  PYTHONPATH: "{kit}"
  PYTHONHASHSEED: "0"
  PYTHONDONTWRITEBYTECODE: "1"
  PYTHONWARNINGS: ignore
  MPLBACKEND: Agg
  OMP_NUM_THREADS: "1"
  OPENBLAS_NUM_THREADS: "1"
  CUDA_VISIBLE_DEVICES: "-1"
  TF_CPP_MIN_LOG_LEVEL: "3"
plain:
  run: ds1000-python -s tests.py
# A server for each of the two large libraries, because a fork costs by the memory that is in use.
fast:
  - only_if: '\bimport tensorflow\b'
    run: {server: "ds1000-python -s -c 'import passglot_snippet, tensorflow, fork_server'"}
  - only_if: '\bimport torch\b'
    run: {server: "ds1000-python -s -c 'import passglot_snippet, torch, fork_server'"}
  - run: {server: "ds1000-python -s -c 'import passglot_snippet, fork_server'"}
syntax_error: '(?m)^(?:Syntax|Indentation|Tab)Error: '
host:
  needs: [ds1000-python]
  install: ln -s PYTHON /usr/local/bin/ds1000-python, for a Python 3.10 with DS-1000's libraries
  prefix: ds1000-python -c "import sys; print(sys.prefix)"
