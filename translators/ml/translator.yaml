dialect:
  typed: true
  integer_bits: 63
# MultiPL-E also stops at a blank line, which cuts many functions short.
stop_tokens: ["\nlet ", "\n(*", "\ntype ", "\n;;"]
terms: {Python: OCaml, python: OCaml, array: list, dictionary: association list,
        dict: association list, "True": "true", "False": "false"}
reserved: [and, as, asr, assert, begin, class, constraint, do, done, downto, effect, else, end,
           exception, external, "false", for, fun, function, functor, if, in, include, inherit,
           initializer, land, lazy, let, lor, lsl, lsr, lxor, match, method, mod, module, mutable,
           new, nonrec, object, of, open, or, private, rec, sig, struct, then, to, "true", try, type,
           val, virtual, when, while, with]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\u{%x}'
non_finite: {inf: Float.infinity, -inf: Float.neg_infinity, nan: Float.nan}
self_test:
  right: "  x + y"
  wrong: "  x - y"
published:
  failed_assertion: 'Assert_failure\("tests\.ml"|File "tests\.ml", .*: Assertion failed'
