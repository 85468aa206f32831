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
renames: {string: str, base: numBase, decimal: decimalNum, operator: op}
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
  failed_assertion: "Assertion failed"
  unsolvable:
    - tests: '\.Equals\(.*new (List|Dictionary)<'
      reason: the tests compare collections by reference
    - prompt: 'static (string|Tuple<.*>) \w+\(.*\{\s*\Z'
      tests: '\.Equals\(null\)'
      reason: the tests call Equals on the null that they expect
    - tests: '\.Equals\(Tuple\.Create\(\(Nullable<long>\)null, \d'
      reason: the tests expect a tuple of another type than the function returns
    - tests: '\(object\(|new List<object>\(new long\[|\d{20}L'
      reason: the tests do not compile
    - name: ^mbpp_(446|587)_
      tests: 'Tuple\.Create\(([^(),]+, ){8}'
      reason: the tests do not compile
    - prompt: 'string char\)'
      reason: the prompt does not compile
    - name: ^HumanEval_92_
      tests: 'AnyInt\(\(3\.0f\), \(float\)4'
      reason: the tests expect different results for 3 and 3.0
