parser: csharp
signature: '^ *(?:public |private |static )+[^=;{}\n]*[\w>\])?] (\w+) *\([^;{}=]*\)\s*\{'
definitions: _declaration$
imports: using [\w. =<>,]+;
header: namespace [\w.]+;
classes: class_declaration
namespaces: namespace_declaration
