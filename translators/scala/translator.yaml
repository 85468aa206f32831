dialect:
  typed: true
stop_tokens: ["\n    }\n"]
terms: {Python: Scala, python: Scala, array: list, dictionary: map, dict: map,
        "True": "true", "False": "false"}
reserved: [abstract, case, catch, do, extends, "false", final, forSome, implicit, lazy, macro, match,
           new, "null", object, override, package, private, protected, sealed, super, this, throw,
           trait, "true", type, val, var]
renames: {operator: op}
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\r": '\r', "\t": '\t'}
  control_escape: '\u%04x'
non_finite: {inf: Double.PositiveInfinity, -inf: Double.NegativeInfinity, nan: Double.NaN}
# scalac reads \u as an escape even in a comment, unless its backslash is itself escaped.
comment_escapes: {'\\': '\\', '\u': '\\u'}
braces:
  opaque:
    - '//[^\n]*'
    - '/\*.*?(?:\*/|\Z)'
    - '""".*?(?:"{3,}|\Z)'
    - '"(?:\\.|[^"\\\n])*"?'
    - '''(?:\\.|[^''\\\n])'''
self_test:
  right: "        x + y"
  wrong: "        x - y"
published:
  failed_assertion: java\.lang\.AssertionError
  unsolvable:
    - prompt: 'def .*Either\[.*\{\s*\Z'
      tests: '\A(?![\s\S]*\b(Left|Right)\()'
      reason: the tests use bare values where the function has an Either
    - prompt: 'def .*(Tuple2\[\w+, \w+, |\[None\b).*\{\s*\Z'
      reason: the prompt does not compile
    - tests: '\(Any\(|\d{20}l'
      reason: the tests do not compile
    - name: ^mbpp_465_
      tests: 'Map\[String,String\]\([^()]*None'
      reason: the tests do not compile
    - name: ^mbpp_725_
      tests: '"Cortex "A53"'
      reason: the tests do not compile
    - tests: 'Some\(None\)'
      reason: the tests expect Some(None) for None
    - name: ^HumanEval_92_
      tests: 'anyInt\(\(3\.0f\), 4'
      reason: the tests expect different results for 3 and 3.0
