parser: go
signature: '^func +(\w+)'
definitions: _declaration$
imports: import\b
import_parts: import_spec
header: 'package '
