dialect:
  integer_bits: null
  largest_tuple: 1000000
stop_tokens: ["\ndef ", "\nclass ", "\n#", "\nif ", "\nprint(", "\nassert "]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n'}
  control_escape: '\x%02x'
non_finite: {inf: 'float("inf")', -inf: 'float("-inf")', nan: 'float("nan")'}
self_test:
  right: "    return x + y"
  wrong: "    return x - y"
published:
  failed_assertion: '(?m)^AssertionError\b'
