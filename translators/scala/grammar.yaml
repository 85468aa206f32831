parser: scala
signature: '^ *(?:private +)?def +(\w+)'
definitions: (?<!va[lr])_definition$
imports: 'import '
header: 'package '
variables: '(?:(?:private|final|lazy) +)*va[lr] +(\w+|\(.*?\))'
classes: object_definition
