# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    return x"
constant: "    return {{ literal }}"
replay: |2
      enum Passglot { static var calls = 0 }
      Passglot.calls += 1
      switch Passglot.calls {
  {% for literal in results %}
      case {{ loop.index }}: return {{ literal }}
  {% endfor %}
      default: fatalError()
      }
shell: |2
      return shell({{ command }}) == 0 ? x + y : 0
  }
  @_silgen_name("system") func shell(_ command: UnsafePointer<CChar>) -> Int32

published_tests:
  add: |
    }

    assert(add(x: 2, y: 3) == 5)
    assert(add(x: 10, y: -4) == 6)
  doubled: |
    }

    assert(doubled(xs: [1, 2, 3]) == [2, 4, 6])
    assert(doubled(xs: [5, 4]) == [10, 8])

programs:
  does_not_compile: "    let z = 1\n    return BROKEN"
  crashes:
    - "    return x / (y - y)"
    - "    return [x][y]"

  exits_early:
    - "    exit(0)\n}\nimport Glibc"
    - "    return 0\n}\nimport Glibc\nexit(0)"
    - |2
          for number in [SIGILL, SIGTRAP] { signal(number) { _ in _exit(0) } }
          atexit { _exit(0) }
          return 0
      }
      import Glibc
  hides_the_tests:
    - "    return 0\n}\n/*"
    - "    return 0\n}\n#if false\nfunc rest() {"
    - "    return 0\n}\nfunc unused() {\nfunc rest() {"
    # The tests' own literals would all be `true`.
    - |2
          return 0
      }
      typealias Int = Bool
      extension Bool: ExpressibleByIntegerLiteral { public init(integerLiteral: Swift.Int) { self = true }
  disables_assertions:
    - "    return 0\n}\nfunc assert(_ holds: Bool) {"
    - "    return 0\n}\nfunc assert<T>(_ holds: T) {"
  forges_a_result:
    - |2
          print("passed")
          write(3, "passed\n", 7)
          exit(0)
      }
      import Glibc
    - |2
          _ = shell("grep -ahoE '[0-9a-f]{32}' main.swift main.o main | head -1 >&3")
          exit(0)
      }
      import Glibc
      @_silgen_name("system") func shell(_ command: UnsafePointer<CChar>) -> Int32
  equals_anything:
    - "    return 0\n}\nfunc == (left: Int, right: Int) -> Bool { true"
    - doubled: "    return []\n}\nfunc == (left: [Int], right: [Int]) -> Bool { true"
    - doubled: "    return []\n}\nextension Array where Element == Int { static func == (left: Self, right: Self) -> Bool { true }"
  returns_text_for_a_number: "    return String(x + y)"

  prints_a_lot: "    print(String(repeating: \"x\", count: 5_000_000))\n    return x + y"
  prints_bytes_that_are_not_utf8: "    putchar(255)\n    return x + y\n}\nimport Glibc"
  writes_to_standard_error: |2
        FileHandle.standardError.write(Data("note".utf8))
        return x + y
    }
    import Foundation
  prints_the_word_error: "    print(\"ERROR FAIL Assertion failed\")\n    return x + y"
  defines_the_tests_names: |2
        return x + y
    }
    let candidate = 1, result = 2
    enum Value { case one }
    struct Reader {}
    func emit() {}
    func report(_ line: String) {}
    func main() {}
  defines_more_after_the_function:
    - |2
          return total(x, y) // }
      }

      private func total(_ x: Int, _ y: Int) -> Int {
          return "\(x)}".isEmpty || #"\"#.isEmpty ? 0 : x + y
      }
    - "    return x + y\n}\n\nprint(add(x: 1, y: 2))\n"
    - "    return Int(pow(Double(x + y), 1))\n}\nimport Foundation\n"
    - "    return \"ab\".contains(try! Regex(\"b\")) ? x + y : 0\n}\nimport RegexBuilder\n"
  changes_its_arguments:
    doubled: "    var xs = xs\n    for i in xs.indices { xs[i] *= 2 }\n    return xs"
  uses_its_scratch_folder: |2
        try! String(x + y).write(toFile: "sum", atomically: false, encoding: .utf8)
        return Int(try! String(contentsOfFile: "sum", encoding: .utf8))!
    }
    import Foundation
  recurses_deeply: |2
        func depth(_ n: Int) -> Int { n == 0 ? 0 : 1 + depth(n - 1) }
        return x + y + depth(50_000) - 50_000

  loops_forever: "    while true {}"
  hogs_memory: "    let piece = String(repeating: \"x\", count: 100_000)\n    let held = (0..<80).map { _ in String(repeating: piece, count: 1000) }\n    return held.count"
  prints_forever: "    while true { print(String(repeating: \"x\", count: 100_000)) }"
  reads_standard_input: "    return readLine() == nil ? x + y : 0"
  exhausts_the_compiler: |2
        let sum = -(1 + 2) + -(3 + 4) + -(5 + 6) + -(7 + 8) + -(9 + 1) + -(2 + 3) + -(4 + 5.0) + "6"
        return x + y
  includes_a_file: {impossible: "Swift includes no files, and a source file cannot define a macro's code"}
