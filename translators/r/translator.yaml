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
