dialect:
  typed: true
# A completion has both of its function's braces, so none of these may take the last one.
stop_tokens: ["\nunittest", "\nvoid main", "\n/*", "\n//"]
terms: {Python: D, python: D, list: array, dictionary: associative array, dict: associative array,
        None: "null", "True": "true", "False": "false"}
reserved: [abstract, alias, align, asm, auto, bool, byte, case, cast, catch, cdouble, cent, cfloat,
           char, const, creal, dchar, debug, default, delegate, delete, deprecated, do, double, enum,
           export, extern, "false", final, float, foreach, function, goto, idouble, ifloat, immutable,
           inout, int, interface, invariant, ireal, long, macro, main, mixin, module, new, nothrow,
           "null", out, override, package, pragma, private, protected, public, pure, real, ref,
           scope, shared, short, static, struct, super, switch, synchronized, template, this, throw,
           "true", typeid, typeof, ubyte, ucent, uint, ulong, union, unittest, ushort, version, void,
           wchar]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\U%08x'
non_finite: {inf: double.infinity, -inf: -double.infinity, nan: double.nan}
comment_escapes: {"*/": "* /"}
self_test:
  right: "{\n    return x + y;\n}"
  wrong: "{\n    return x - y;\n}"
published:
  failed_assertion: AssertError@tests\.d
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'candidate\(3\.0, 4L'
      reason: the tests expect different results for 3 and 3.0
    # Such a fraction has more digits than a float, or no exact binary form at all.
    - prompt: '\bfloat\b.* \w+\(.*\)\s*\Z'
      tests: '== .*\d\.(\d{14,}|\d*[1-46-9])\b'
      reason: the tests compare a float result exactly with a double that no float equals
    - prompt: '\bNone\[\].*\)\s*\Z'
      reason: the signature has a type, None, that D lacks
    - prompt: ' char[,)].*\s*\Z'
      reason: a parameter is named with a keyword
    - tests: '\b\d{21,}L\b'
      reason: the tests have an integer beyond 64 bits
