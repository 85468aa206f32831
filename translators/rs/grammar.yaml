parser: rust
signature: '^(?:pub +)?fn +(\w+)'
definitions: _item$|^macro_definition$
imports: 'use |extern crate '
leading: '#!\['
variables: let +(?:mut +)?(\w+)
exclusive_imports: true
