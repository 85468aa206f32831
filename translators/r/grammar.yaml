parser: r
signature: '^([\w.]+) *(?:<-|=) *function\b'
definitions: ^$
imports: (?:suppress\w+\()?(?:library|require)\(
variables: '([\w.]+)[^=(\n]*(?:<-|=(?!=))'
word: '[\w.]+'
