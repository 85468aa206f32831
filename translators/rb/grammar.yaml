parser: ruby
signature: '^def +(\w+)'
definitions: ^(?:(?:singleton_)?method|class|module)$
imports: 'require\b|include '
variables: '[$@]?(\w+(?:, *\w+)*)[^=(\n]*=(?!=)'
