extends: py
self_test:
  tests: |
    def test_execution(solution):
        scope = {"x": 2, "y": 3}
        exec(solution, scope)
        assert scope["result"] == 5
  right: "import numpy\nresult = numpy.add(x, y)\n"
  wrong: "result = x - y\n"
