dialect:
  typed: true
stop_tokens: ["\n}"]
terms: {Python: Swift, python: Swift, list: array, dict: dictionary, None: nil, "True": "true",
        "False": "false"}
reserved: [Any, Self, associatedtype, case, catch, default, defer, deinit, do, enum, extension,
           fallthrough, "false", fileprivate, func, guard, init, inout, internal, let, main, nil,
           operator, private, protocol, public, repeat, rethrows, self, static, struct, subscript,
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
