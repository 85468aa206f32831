parser: swift
signature: '^(?:public +)?func +(\w+)'
definitions: _declaration$
imports: 'import '
variables: (?:let|var) +(\w+|\(.*?\))
