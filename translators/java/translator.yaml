dialect:
  typed: true
stop_tokens: ["\n    }\n"]
terms: {Python: Java, python: Java, list: array list, array: array list, dictionary: hash map,
        dict: hash map, None: Optional.empty(), "True": "true", "False": "false"}
reserved: [abstract, boolean, byte, case, catch, char, const, default, do, double, enum, extends,
           final, float, goto, implements, instanceof, int, interface, long, native, new, "null",
           package, private, protected, public, short, static, super, switch, this, throw, throws,
           void, volatile]
renames: {operator: op}
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\%03o'
non_finite: {inf: Double.POSITIVE_INFINITY, -inf: Double.NEGATIVE_INFINITY, nan: Double.NaN}
# javac reads \u as an escape even in a comment, unless its backslash is itself escaped.
comment_escapes: {'\\': '\\', '\u': '\\u'}
braces:
  opaque:
    - '//[^\n]*'
    - '/\*.*?(?:\*/|\Z)'
    - '"""(?:\\.|[^\\])*?(?:"""|\\?\Z)'
    - '"(?:\\.|[^"\\\n])*"?'
    - '''(?:\\.|[^''\\\n])*''?'
self_test:
  right: "        return x + y;"
  wrong: "        return x - y;"
published:
  failed_assertion: java\.lang\.AssertionError
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'anyInt\(\(3\.0f\), \(.{0,8}4'
      reason: the tests expect different results for 3 and 3.0
