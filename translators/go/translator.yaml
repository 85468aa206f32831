dialect:
  typed: true
  largest_tuple: 64
stop_tokens: ["\nfunc ", "\n// "]
terms: {Python: Go, python: Go, list: slice, array: slice, tuple: slice, dictionary: map, dict: map,
        None: nil, "True": "true", "False": "false"}
reserved: [bool, case, chan, const, default, defer, fallthrough, float64, fmt, func, go, goto, init,
           int, interface, len, main, map, nil, package, range, select, struct, switch, testing,
           type, var]
strings:
  escapes: {'"': '\"', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\U%08x'
non_finite: {inf: math.Inf(1), -inf: math.Inf(-1), nan: math.NaN()}
self_test:
  right: "\treturn x + y\n}"
  wrong: "\treturn x - y\n}"
published:
  failed_assertion: '(?m)^ +solution_test\.go:\d+: '
