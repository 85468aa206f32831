parser: d
signature: '^(?!import|pragma|unittest|static if|assert)\w[^=;{}\n]*[\w)\]*] (\w+) *\(.*\)[\w @]*\{? *$'
definitions: _declaration$
imports: '(?:static +)?import '
header: 'module '
namespaces: module_def$
