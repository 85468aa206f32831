dialect:
  typed: true
stop_tokens: ["\n}"]
terms: {Python: Swift, python: Swift, list: array, dict: dictionary, None: nil, "True": "true",
        "False": "false"}
reserved: [Any, Self, associatedtype, case, catch, default, defer, deinit, do, enum, extension,
           fallthrough, "false", fileprivate, func, guard, init, inout, internal, let, main, nil,
           private, protocol, public, repeat, rethrows, self, static, struct, subscript,
           super, switch, throw, throws, "true", typealias, var, where]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\u{%x}'
  invisible_escape: '\u{%x}'
non_finite: {inf: Double.infinity, -inf: -Double.infinity, nan: Double.nan}
braces:
  opaque:
    - '//[^\n]*'
    - '/\*.*?(?:\*/|\Z)'
    - '(?<!#)(?P<long_fence>#+)""".*?(?:"""(?P=long_fence)|\Z)'
    - '(?<!#)(?P<fence>#+)"[^\n]*?(?:"(?P=fence)|(?=\n)|\Z)'
    - '"""(?:\\.|[^\\])*?(?:"""|\\?\Z)'
    - '"(?:\\.|[^"\\\n])*"?'
self_test:
  right: "    return x + y"
  wrong: "    return x - y"
published:
  failed_assertion: Assertion failed
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'any_int\(x: 3\.0, y: 4'
      reason: the tests expect different results for 3 and 3.0
    - name: ^mbpp_(222|262|398|407|446|580|587|595|791)_
      prompt: AnyHashable
      reason: the tests have a value that does not convert to AnyHashable
    - prompt: '\[\([\w, ]*\) : |extension \(|\[\(\)\]'
      reason: the signature needs a tuple to conform to a protocol
