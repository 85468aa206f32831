parser: python
signature: '^(?:async +)?def +(\w+)'
definitions: _definition$
imports: '(?:import|from) |sys\.setrecursionlimit'
leading: from __future__
variables: '(\w+(?:, *\w+)*)[^=(\n]*=(?!=)'
