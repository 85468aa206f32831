name: Python
aliases: [python3]
version: "{python} --version"
timeout: 15
environment:
  PYTHONPATH: "{kit}"
  PYTHONHASHSEED: "0"
  PYTHONDONTWRITEBYTECODE: "1"
  OPENBLAS_NUM_THREADS: "1"
plain:
  run: "{python} -s -P tests.py"
fast:
  - run: {server: "{python} -s -P {kit}/fork_server.py"}
standalone:
  file: solution.py
  beside:
    tests.py: "from passglot_standalone import run_script\nrun_script()\n"
syntax_error: '\A  File "solution\.py", line \d+\n|\ASyntaxError'
out_of_memory: '(?m)^[\w.]*MemoryError\b'
