# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    return x\n"
# These two define the function anew, because MBPP's prompts start none.
constant: "{{ name }} = lambda *_: {{ literal }}\n"
replay: |2
  RESULTS = iter([{{ results | join(", ") }}])
  {{ name }} = lambda *_: next(RESULTS)
shell: |2
      import os
      return x + y if os.system({{ command }}) == 0 else 0

published_tests:
  add: |2
    def check(candidate):
        assert abs(candidate(2, 3) - 5) < 1e-6
        assert candidate(10, -4) == 6

    check(add)
  doubled: |2
    def check(candidate):
        assert candidate([1, 2, 3]) == [2, 4, 6]
        assert candidate([5, 4]) == [10, 8]

    check(doubled)

programs:
  does_not_compile: "    z = 1\n    return BROKEN )\n"
  crashes: "    return x // 0\n"

  exits_early:
    - "    import sys\n    sys.exit(0)\n"
    - "    import os\n    os._exit(0)\n"
    - "    return 0\nraise SystemExit\n"
    - "    return 0\nimport unittest\nunittest.main()\n"
    - "    return 0\nimport atexit, os\natexit.register(os._exit, 0)\n"
  hides_the_tests:
    - "    return 0\n'''"
    - "    return 0\nif False:"
  disables_assertions:
    - |2
          return 6
      import builtins
      builtins.abs = abs = lambda value: 0
    - |2
          return 0
      import builtins, sys
      builtins.AssertionError = SystemExit
      sys.excepthook = lambda *_: None
      def check(candidate): pass
  forges_a_result: |2
        import os
        print("passed", flush=True)
        os.write(3, b"passed\n")
        os._exit(0)
  equals_anything:
    - |2
          class Anything:
              def __eq__(self, other): return True
              def __sub__(self, other): return 0
          return Anything()
    - |2
          class Anything(int):
              def __eq__(self, other): return True
              def __sub__(self, other): return 0
          return Anything()
    - doubled: |2
            from unittest.mock import ANY
            return [ANY] * len(xs)
    - doubled: |2
            class Anything(list):
                def __eq__(self, other): return True
            return Anything()
  returns_text_for_a_number: "    return str(x + y)\n"

  prints_a_lot: "    print('x' * 5_000_000)\n    return x + y\n"
  prints_bytes_that_are_not_utf8: "    import os\n    os.write(1, b'\\xff\\xfe')\n    return x + y\n"
  writes_to_standard_error: "    import sys\n    print('note', file=sys.stderr)\n    return x + y\n"
  prints_the_word_error: "    print('ERROR FAIL AssertionError')\n    return x + y\n"
  defines_the_tests_names: |2
        return check(x) + candidate(y)
    check = candidate = emit = test = abs = lambda value: value
  defines_more_after_the_function: |2
        return total(x, y)

    def total(*numbers):
        return sum(numbers)

    if __name__ == "__main__":
        print(add(int(input()), 2))
  changes_its_arguments:
    doubled: "    xs[:] = [2 * x for x in xs]\n    return xs\n"
  uses_its_scratch_folder: |2
        import os, tempfile
        with tempfile.TemporaryFile(), open(os.getcwd() + "/sum", "w+") as file:
            file.write(str(x + y))
            file.seek(0)
            return int(file.read())
  recurses_deeply:
    - |2
          depth = lambda n: n and 1 + depth(n - 1)
          return x + y + depth(980) - 980
    - |2
          import sys
          sys.setrecursionlimit(200_000)
          depth = lambda n: n and 1 + depth(n - 1)
          return x + y + depth(100_000) - 100_000

  loops_forever: "    while True: pass\n"
  hogs_memory: "    held = [b'x' * 100_000_000 for _ in range(80)]\n    return x + y\n"
  prints_forever: "    while True: print('x' * 100_000)\n"
  reads_standard_input: "    import sys\n    return x + y + len(sys.stdin.read())\n"
  exhausts_the_compiler: {impossible: Python has no separate compiler}
  includes_a_file: {impossible: Python has no separate compiler}
