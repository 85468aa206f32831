parser: julia
signature: '^(?:function +|(?=[\w!]+\(.*\)(?:::\S+)? *= ))([\w!]+)'
definitions: _definition$
imports: '(?:using|import) '
variables: '(?:const +)?(\w+(?:, *\w+)*)[^=(\n]*=(?!=)'
word: \w+(?:!(?=\())?
