parser: perl
signature: '^sub +(\w+)'
definitions: ^subroutine_declaration
imports: '(?:use|no|require) '
variables: '(?:(?:my|our) +)?([$@%]\w+|\(.*?\))'
