dialect:
  typed: true
  largest_tuple: 16
stop_tokens: ["\nfunction ", "\nmacro ", "\n\"\"\"", "\n#", "\nprintln(", "\n@", "\nusing Test"]
terms: {Python: Julia, python: Julia, list: vector, array: vector, None: nothing,
        "True": "true", "False": "false"}
reserved: [baremodule, begin, catch, const, do, elseif, end, export, "false", function, let, local,
           macro, module, quote, struct, "true", using]
strings:
  escapes: {'"': '\"', '\': '\\', '$': '\$', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\U%08x'
non_finite: {inf: Inf, -inf: -Inf, nan: NaN}
# A docstring is an ordinary string.
comment_escapes: {'\': '\\', '$': '\$', '"""': '\"\"\"'}
self_test:
  right: "    return x + y\nend"
  wrong: "    return x - y\nend"
published:
  failed_assertion: Test Failed at
  unsolvable:
    - prompt: '""""\nfunction '
      reason: the prompt does not parse, because its docstring ends with a fourth quote
    - prompt: '(?m)^function .*\}>[,)}]'
      reason: the prompt does not parse, because a `>` follows a parameter's type
