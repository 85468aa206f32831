dialect:
  whole_floats: false
  text_keys: true
  untyped_scalars: {"true": ["1"], "false": ["", "0"]}
  null_is_false: true  # a bare `return` and a failed match are the usual ways to say no
  cannot_hold: [collection_keys]
stop_tokens: ["\nsub ", "\n#", "\nprint", "\nmy ", "\n1;"]
terms: {Python: Perl, python: Perl, list: array, tuple: array, dictionary: hash, dict: hash,
        None: undef, "True": "1", "False": '""'}
strings:
  escapes: {'"': '\"', '\': '\\', "$": '\$', "@": '\@', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\N{U+%04X}'
non_finite: {inf: 9**9**9, -inf: -9**9**9, nan: 9**9**9 / 9**9**9}
self_test:
  right: "    return $x + $y;\n}"
  wrong: "    return $x - $y;\n}"
published:
  failed_assertion: '(?m)^Failed test at '
  unsolvable:
    - name: ^mbpp_(563|725)_
      tests: '->\("[^"\n]*"\w'
      reason: a string in the tests holds unescaped quotes
    - tests: '"\$"\)'
      reason: a string in the tests holds an unescaped dollar sign
    - name: ^HumanEval_161_
      tests: '"#6@2"\),"2@6#"'
      reason: Perl reads parts of the tests' strings as arrays, which spoils the expected result
    - tests: '\{\[[^\]\n]*\] =>'
      reason: the tests expect arrays as keys, which become their addresses
