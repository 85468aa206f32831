dialect:
  text_keys: true
  lists_are_maps_from: 0
  cannot_hold: [collection_keys]
stop_tokens: ["\nfunction", "\n?>", "\n//", "\n#"]
terms: {Python: PHP, python: PHP, list: array, tuple: array, dictionary: associative array,
        dict: associative array, None: "null", "True": "true", "False": "false"}
reserved: [this]
strings:
  escapes: {'"': '\"', '\': '\\', $: '\$', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\u{%x}'
non_finite: {inf: INF, -inf: -INF, nan: NAN}
# The closing tag ends a comment too. In a string, the escape keeps the value.
comment_escapes: {'?>': '?\x3e'}
self_test:
  right: "    return $x + $y;\n}"
  wrong: "    return $x - $y;\n}"
published:
  failed_assertion: 'Uncaught Exception: Test failed!'
  unsolvable:
    - prompt: '(?im)^function (count|extract|strlen)\('
      reason: the function has the name of a built-in one
    - tests: '\barray\(array\([^()]*\) =>'
      reason: the tests use an array as an array's key
