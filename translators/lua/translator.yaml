dialect:
  lists_are_maps_from: 1
  null_means_absent: true
  cannot_hold: [collection_keys]
stop_tokens: ["\nlocal ", "\nfunction ", "\n--", "\nprint(", "\nassert(", "\nreturn "]
terms: {Python: Lua, python: Lua, list: table, tuple: table, dictionary: table, dict: table,
        None: nil, "True": "true", "False": "false"}
reserved: [do, elseif, end, "false", function, goto, local, nil, repeat, then, "true", until]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\u{%x}'
non_finite: {inf: math.huge, -inf: -math.huge, nan: 0/0}
self_test:
  right: "    return x + y\nend"
  wrong: "    return x - y\nend"
published:
  failed_assertion: '(?m)^Failed tests:'
  unsolvable:
    - tests: '\{\[\{'
      reason: the tests expect tables as keys, which are compared by identity
    - name: _check_none$
      tests: ', None\}\), true\)'
      reason: the tests expect a function to find nil at the end of a table
