parser: typescript
signature: '^(?:(?:async +)?function\*? +|(?:const|let|var) +(?=\w+ *= *(?:async +)?(?:function\b|\(.*\).*=>|\w+ *=>)))(\w+)'
definitions: (?<!lexical|ariable)_declaration$|^export_statement$|^function_signature$
imports: 'import |(?:const|let|var) [^=]*= *require\('
leading: '["'']use strict'
variables: '(?!type )(?:(?:const|let|var) +)?(\w+|[\[{][\w\s,]*[\]}])[^=(\n]*=(?!=)'
wrapping: export +(?:default +)?
