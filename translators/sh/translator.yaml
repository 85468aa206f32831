dialect:
  text_values: true
  untyped_scalars: {"true": ["true"], "false": ["false"], "null": [None]}
  vectors: true
  cannot_hold: [nul_characters, collection_keys]
stop_tokens: ["\n}"]
terms: {Python: Bash, python: Bash, array: list, tuple: list, dictionary: map, dict: map,
        "True": "true", "False": "false"}
reserved: [builtin, case, command, coproc, do, done, esac, exit, fi, function, local, select,
           then, time, until]
strings:
  escapes: {"'": '\''', '\': '\\', "\n": '\n', "\t": '\t'}
  control_escape: '\x%02x'
  invisible_escape: '\U%08x'
braces:
  opaque:
    - '(?<![^\s;&|(])#[^\n]*'
    - '\\.'
    - '\$''(?:\\.|[^''\\])*''?'
    - '''[^'']*''?'
    # Quotes start afresh inside "$(...)".
    - '"(?:\\.|\$\((?:\\.|''[^'']*''?|"(?:\\.|[^"\\])*"?|\([^()"'']*\)|[^)"''\\])*\)?|[^"\\])*"?'
    - '(?<!<)<<-?[ \t]*["'']?(?P<end>[A-Z_]{3,})\b.*?(?:\n\t*(?P=end)(?=\n)|\Z)'
    - '=[ \t]*[{}](?=\s)' # assigned or compared
self_test:
  right: "    echo $(($1 + $2))"
  wrong: "    echo $(($1 - $2))"
published:
  failed_assertion: '(?s)\A(?!.*solution\.sh).*Test failed: '
