parser: bash
signature: '^(?:function +|(?=\w+ *\(\)))(\w+)'
definitions: ^function_definition$
imports: 'shopt '
variables: '(?:(?:declare|readonly|export) +(?:-\w+ +)*(?=\w)|(?=\w+[\[=]))(\w+)'
