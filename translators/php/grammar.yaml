parser: php
signature: '^function +&?(\w+)'
definitions: _de(?:finition|claration)$
imports: 'use |ini_set'
header: '<\?php|\?>|namespace '
leading: declare *\(
variables: '(?:\$|define\(.)(\w+)'
