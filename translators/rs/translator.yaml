dialect:
  typed: true
  largest_tuple: 12
stop_tokens: ["\n}"]
terms: {Python: Rust, python: Rust, list: vector, array: vector, dictionary: HashMap, dict: HashMap,
        "True": "true", "False": "false"}
reserved: [abstract, become, box, const, crate, do, dyn, enum, extern, "false", final, fn, impl, let,
           loop, macro, match, mod, move, mut, override, priv, pub, ref, self, static, struct, super,
           trait, "true", type, typeof, unsafe, unsized, use, virtual, where]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\u{%x}'
non_finite: {inf: "f64::INFINITY", -inf: "f64::NEG_INFINITY", nan: "f64::NAN"}
braces:
  opaque:
    - '//[^\n]*'
    - '/\*.*?(?:\*/|\Z)'
    - '\b[bc]?r(?P<fence>#{0,16})".*?(?:"(?P=fence)|\Z)'
    - '"(?:\\.|[^"\\])*"?'
    # A quote that is not closed after one character starts a lifetime.
    - '''(?:\\u\{\w{1,8}\}|\\x\w\w|\\.|[^''\\])'''
self_test:
  prompt: |
    fn add(x: isize, y: isize) -> isize {
  tests: |
    }

    fn main() {
        assert_eq!(add(2, 3), 5);
    }
  right: "    x + y"
  wrong: "    x - y"
published:
  failed_assertion: 'panicked at passglot_tests\.rs'
  unsolvable:
    - name: ^HumanEval_92_
      tests: 'candidate\(3\.0, 4\.0, 7\.0\), false'
      reason: the tests expect different results for 3 and 3.0
    - name: ^mbpp_67_
      tests: '\b\d{40}'
      reason: an expected integer is too large for the language
