parser: cpp
signature: '^(?!template)\w[\w:<>,*& ]*[ *&](\w+) *\([^;{}()]*\)\s*\{'
definitions: (?<!statement)$
imports: '# *include|using namespace'
