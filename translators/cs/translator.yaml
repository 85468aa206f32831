dialect:
  typed: true
stop_tokens: ["\n    }\n"]
terms: {Python: "C#", python: "C#", array: list, dict: dictionary, None: "null",
        "True": "true", "False": "false"}
reserved: [abstract, base, bool, byte, case, catch, char, checked, const, decimal, default, delegate,
           do, double, enum, event, explicit, extern, "false", fixed, float, foreach, goto, implicit,
           int, interface, internal, lock, long, namespace, new, "null", object, operator, out,
           override, params, private, protected, public, readonly, ref, sbyte, sealed, short, sizeof,
           stackalloc, static, string, struct, switch, this, throw, "true", typeof, uint, ulong,
           unchecked, unsafe, ushort, using, virtual, void, volatile]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\r": '\r', "\t": '\t'}
  control_escape: '\u%04x'
  invisible_escape: '\U%08x'
non_finite: {inf: double.PositiveInfinity, -inf: double.NegativeInfinity, nan: double.NaN}
braces:
  opaque:
    - '//[^\n]*'
    - '/\*.*?(?:\*/|\Z)'
    - '""".*?(?:"{3,}|\Z)'
    - '@\$?"(?:""|[^"])*"?'
    - '"(?:\\.|[^"\\\n])*"?'
    - '''(?:\\.|[^''\\\n])*''?'
self_test:
  right: "        return x + y;"
  wrong: "        return x - y;"
published:
  failed_assertion: Passglot\.AssertionException
