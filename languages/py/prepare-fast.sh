"${PYTHON:-python3}" -m compileall -q .
