dialect:
  integer_bits: 54
  whole_floats: false
  text_keys: true
  cannot_hold: [collection_keys]
stop_tokens: ["\nfunction ", "\n/*", "\n//", "\nconsole.log"]
terms: {Python: JavaScript, python: JavaScript, list: array, tuple: array, dictionary: object,
        dict: object, None: undefined, "True": "true", "False": "false"}
reserved: [case, catch, const, debugger, default, delete, do, enum, export, extends, function,
           instanceof, new, "null", super, switch, this, throw, typeof, var, void]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\u{%x}'
non_finite: {inf: Infinity, -inf: -Infinity, nan: NaN}
self_test:
  right: "  return x + y;\n}"
  wrong: "  return x - y;\n}"
published:
  failed_assertion: AssertionError
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'candidate\(3\.0, 4, 7\)'
      reason: the tests expect different results for 3 and 3.0
    - tests: 'candidate\("[^"\n]*\n'
      reason: a string in the tests holds a raw line break
    - tests: 'candidate\("[^"\\\n]*"[A-Z]'
      reason: a string in the tests holds unescaped quotes
    - tests: '\{\[\d+, \d+\]:'
      reason: the tests use an array as an object's key
