parser: java
signature: '^ *(?:public |private |static )+[^=;{}()\n]*[\w>\]] (\w+) *\([^;{}()]*\)[\w\s,]*\{'
definitions: _declaration$|_initializer$
imports: 'import '
header: 'package '
classes: class_declaration
