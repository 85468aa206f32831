dialect:
  integer_bits: 54
  whole_floats: false
  text_keys: true
  vectors: true
  cannot_hold: [nul_characters, collection_keys, empty_keys]
stop_tokens: ["\n#", "\n```"]
terms: {Python: R, python: R, array: vector, tuple: list, dictionary: named list, dict: named list,
        None: "NULL", "True": "TRUE", "False": "FALSE"}
reserved: [function, next, repeat, "TRUE", "FALSE", "NULL", NA, Inf, NaN]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\u%04x' # a string cannot mix \x with \U
  invisible_escape: '\U%08x'
non_finite: {inf: Inf, -inf: -Inf, nan: NaN}
self_test:
  right: "\n  x + y\n}"
  wrong: "\n  x - y\n}"
published:
  failed_assertion: '(?s)isTRUE\(all\.equal\(.* is not TRUE'
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'candidate\(3\.0, 4, 7\)'
      reason: the tests expect different results for 3 and 3.0
    - tests: 'list\((?:\d+|c\([^()]*\)) = '
      reason: the tests use a number or a vector as a name in a list, which does not parse
    - prompt: '(?m)^_\w* <- function'
      reason: the function's name starts with an underscore, which does not parse
