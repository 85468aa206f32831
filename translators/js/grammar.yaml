parser: javascript
signature: '^(?:(?:async +)?function\*? +|(?:const|let|var) +(?=\w+ *= *(?:async +)?(?:function\b|\(.*\) *=>|\w+ *=>)))(\w+)'
definitions: (?:function|class)_declaration$|^export_statement$
imports: 'import |(?:const|let|var) [^=]*= *require\('
leading: '["'']use strict'
variables: '(?:(?:const|let|var) +)?(\w+|[\[{][\w\s,]*[\]}])[^=(\n]*=(?!=)'
wrapping: export +(?:default +)?
