dialect:
  typed: true
  largest_tuple: 64
# Helpers can only come after the function, so generation goes on until a test starts.
stop_tokens: ["\nfunc Test", "\nfunc Example", "\nfunc Benchmark", "\nfunc main("]
terms: {Python: Go, python: Go, list: slice, array: slice, tuple: slice, dictionary: map, dict: map,
        None: nil, "True": "true", "False": "false"}
reserved: [bool, case, chan, const, default, defer, fallthrough, float64, fmt, func, go, goto, init,
           int, interface, len, main, map, nil, package, range, select, struct, switch, testing,
           type, var]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\U%08x'
non_finite: {inf: math.Inf(1), -inf: math.Inf(-1), nan: math.NaN()}
self_test:
  right: "\treturn x + y\n}"
  wrong: "\treturn x - y\n}"
published:
  failed_assertion: '(?m)^ +solution_test\.go:\d+: '
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'candidate\(3\.0, 4, 7\)'
      reason: the tests expect different results for 3 and 3.0
    - name: ^mbpp_67_
      tests: '\b\d{40}'
      reason: an expected integer is too large for the language
    - tests: '\[\]\[\]int\{(\[\]int\{[^{}]*\}, )*\[\](?!int\{)'
      reason: a literal in the tests has the wrong type, so they do not compile
    - prompt: '(?m)^func \w+\(\w+ (\[\])+interface\{\}'
      tests: 'candidate\((\[\])+(int|string)\{'
      reason: the tests pass an argument of the wrong type, so they do not compile
    - name: ^mbpp_446_
      tests: ', \[\]string\{'
      reason: the tests pass an argument of the wrong type, so they do not compile
    - tests: '\[\]UNKNOWN\{'
      reason: the tests name a type that does not exist
    - name: ^mbpp_(563|725)_
      tests: '[( ]""\w|\w "\w+" '
      reason: a string in the tests has unescaped quotes
