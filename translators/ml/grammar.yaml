parser: ocaml
# Any name may hold a function, as in `let total = List.fold_left ( + ) 0`.
signature: '^(?:let(?:\s+rec)?|and)\s+(?!rec\b|_\s)([a-z_][\w'']*)(?![\w''])\s*[^\s,]'
definitions: ^(?:type|exception|module|module_type|class)_definition$|^external$
expressions: expression_item$
variables: 'let +(\(? *\w[^=]*)='
# The compiler refuses the toplevel's directives, and Str and Unix are linked without them.
header: '#(?:load|require|use "topfind")'
word: '(?<!\w)(?<!\w\.)\w[\w'']*'
