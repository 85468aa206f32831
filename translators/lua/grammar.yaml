parser: lua
signature: '^(?:local +)?(?:function +|(?=\w+ *= *function\b))(\w+)'
definitions: ^function_declaration$
imports: '(?:local +\w+ *= *)?require\b'
variables: '(?:local +)?(\w+(?:, *\w+)*)(?:[^=(\n]*=(?!=)| *$)'
