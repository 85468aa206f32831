dialect:
  typed: true
stop_tokens: ["\n}"]
terms: {Python: C++, python: C++, list: vector, array: vector, dictionary: map, dict: map,
        None: "std::nullopt", "True": "true", "False": "false"}
reserved: [auto, bool, case, catch, char, const, default, delete, do, double, enum, explicit,
           export, extern, float, friend, goto, inline, int, long, main, namespace, new, operator,
           private, protected, public, register, short, signed, sizeof, static, struct, switch,
           template, this, throw, typedef, typename, union, unsigned, using, virtual, void,
           volatile, xor]
renames: {operator: op}
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\%03o'
non_finite: {inf: HUGE_VAL, -inf: -HUGE_VAL, nan: 'std::nan("")'}
braces:
  opaque:
    - '//[^\n]*'
    - '/\*.*?(?:\*/|\Z)'
    - '(?:\b|(?<=\bu8)|(?<=\b[uUL]))R"(?P<fence>[^(\s"]{0,16})\(.*?(?:\)(?P=fence)"|\Z)'
    - '"(?:\\.|[^"\\\n])*"?'
    - '\b\d[\w'']*'
    - '''(?:\\.|[^''\\\n])*''?'
self_test:
  right: "    return x + y;"
  wrong: "    return x - y;"
published:
  failed_assertion: Assertion failed
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'candidate\(\(3\.0f\), \(4'
      reason: the tests expect different results for 3 and 3.0
