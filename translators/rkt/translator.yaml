dialect:
  integer_bits: null
  null_is_false: true
stop_tokens: ["\n(define ", "\n#|", "\n;", "\n("]
terms: {Python: Racket, python: Racket, array: list, tuple: list, dictionary: hash table,
        dict: hash table, None: "#f", "True": "#t", "False": "#f"}
reserved: [begin, cond, define, let, quote]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\u%04x'
  invisible_escape: '\U%08x'
non_finite: {inf: "+inf.0", -inf: "-inf.0", nan: "+nan.0"}
self_test:
  right: "  (+ x y))"
  wrong: "  (- x y))"
published:
  failed_assertion: '(?m)^FAILURE$'
  unsolvable:
    - name: ^mbpp_(?:563|725)_
      tests: '\(candidate "[^"\\\n]*"\w'
      reason: the quotes inside the tests' strings are not escaped
