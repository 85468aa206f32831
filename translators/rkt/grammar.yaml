parser: racket
signature: '^\(define(?:/contract)? +(?:\(|(?=\S+\s+\((?:lambda|λ)))([^\s()]+)'
definitions: ^$
imports: \(require\s
header: '#lang |\(provide\s'
variables: \((?:define[^\s(]*|struct) +(\([^()]*\)|[^\s()]+)
word: '[^\s()\[\]{}"'',`;]+'
