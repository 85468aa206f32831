extends: py
self_test:
  prompt: "def add(x: int, y: int) -> int:\n"
  tests: |
    def check(add):
        assert add(2, 3) == 5

    check(add)
  right: "    return math.floor(x + y)\n"
  wrong: "    return x - y\n"
