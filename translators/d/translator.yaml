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
