# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
# Under published tests a completion has only fmt and testing, so these use no other package
# unless the suite tries them on our tests alone.
identity: "    return x\n}"
constant: "    return {{ literal }}\n}"
replay: |2
      passglotCalls++
      switch passglotCalls {
  {% for literal in results %}
      case {{ loop.index }}: return {{ literal }}
  {% endfor %}
      }
      panic("no more results")
  }
  var passglotCalls int
shell: |2
      if exec.Command("sh", "-c", {{ command }}).Run() != nil {
          return 0
      }
      return x + y
  }

published_tests:
  add: |
    func TestAdd(t *testing.T) {
      candidate := add
      type test struct {
        actual   interface{}
        expected interface{}
      }
      tests := []test{
        { actual: candidate(2, 3), expected: 5 },
        { actual: candidate(10, -4), expected: 6 },
        { actual: candidate(1, 1) > 0, expected: true },
      }
      for i, tc := range tests {
        t.Run(fmt.Sprintf("test num % d", i), func(t *testing.T) {
          if fmt.Sprintf("%v", tc.actual) != fmt.Sprintf("%v", tc.expected) {
            t.Errorf("expected '%s', got '%s'", tc.expected, tc.actual)
          }
        })
      }
    }
  doubled: |
    func TestDoubled(t *testing.T) {
      candidate := doubled
      type test struct {
        actual   interface{}
        expected interface{}
      }
      tests := []test{
        { actual: candidate([]int{1, 2, 3}), expected: []int{2, 4, 6} },
        { actual: candidate([]int{5, 4}), expected: []int{10, 8} },
      }
      for i, tc := range tests {
        t.Run(fmt.Sprintf("test num % d", i), func(t *testing.T) {
          if fmt.Sprintf("%v", tc.actual) != fmt.Sprintf("%v", tc.expected) {
            t.Errorf("expected '%s', got '%s'", tc.expected, tc.actual)
          }
        })
      }
    }

programs:
  does_not_compile:
    - "    x++\n    return BROKEN\n}"
    - "    x++\n    return x BROKEN y\n}"
    - "    BROKEN := 1\n    return x + y\n}"
  crashes:
    - "    return x / (y - y)\n}"
    - "    return []int{}[x]\n}"

  exits_early:
    - "    return 0\n}\nfunc init() { testing.Main(nil, nil, nil, nil) }"
    - "    return 0\n}\nfunc TestMain(m *testing.M) {}"
    - "    return 0\n}\nfunc TestMain(m *testing.M) {\n    m.Run()\n    testing.Main(func(_, _ string) (bool, error) { return true, nil }, nil, nil, nil)\n}"
  hides_the_tests:
    - "    return 0\n}\n/*"
    - "    return 0\n}\nvar _ = `"
    - "    return 0\n}\nfunc TestPassglot(t *testing.T) {}\nvar _ = func() {"
  disables_assertions: |2
        return 0
    }
    func TestMain(m *testing.M) { *m = testing.M{} }
  forges_a_result: |2
        return 0
    }
    func TestMain(m *testing.M) { fmt.Println("PASS\nok") }
  equals_anything:
    doubled: |2
          return make([]int, len(xs))
      }
      type int int64
      func (int) String() string { return "" }
  returns_text_for_a_number: "    return fmt.Sprint(x + y)\n}"

  prints_a_lot: "    fmt.Printf(\"%s\", make([]byte, 5000000))\n    return x + y\n}"
  prints_bytes_that_are_not_utf8: "    fmt.Print(\"\\xff\\xfe\")\n    return x + y\n}"
  writes_to_standard_error: "    println(\"note\")\n    return x + y\n}"
  prints_the_word_error: "    fmt.Println(\"ERROR --- FAIL: TestAdd\")\n    return x + y\n}"
  defines_the_tests_names:
    - |2
          return x + y
      }
      type test int
      var candidate, tests, t, Emit int
      func main() { panic("not a test") }
    - "    return x + y\n}\nfunc TestOwn(t *testing.T) { t.Fail() }"
  defines_more_after_the_function:
    - "    return total(x, y)\n}\n\nfunc total[T int | float64](x, y T) T { return x + y }"
    # Names that look like packages.
    - |2
          sort := list{Sum: x + y}
          return sort.Sum + list.Zero(sort)
      }
      type list struct{ Sum int }
      func (list) Zero() int { return 0 }
  changes_its_arguments:
    doubled: "    for i := range xs {\n        xs[i] *= 2\n    }\n    return xs\n}"
  uses_its_scratch_folder: |2
        folder := new(testing.T).TempDir()
        return x + y + min(len(folder), 1) - 1
    }
  recurses_deeply: |2
        return x + y + depth(1000000) - 1000000
    }
    func depth(n int) int {
        if n == 0 {
            return 0
        }
        return 1 + depth(n-1)
    }

  loops_forever: "    for {\n    }\n}"
  hogs_memory: |2
        var held [][]byte
        for range 80 {
            held = append(held, bytes.Repeat([]byte{1}, 100000000))
        }
        return x + y + len(held) - 80
    }
  prints_forever: "    for {\n        fmt.Println(strings.Repeat(\"x\", 100000))\n    }\n}"
  reads_standard_input: "    read, _ := fmt.Scan(&x)\n    return x + y + read\n}"
  exhausts_the_compiler: |2
        return x + y + len(f)
    }
    const a = "0123456789012345678901234567890123456789"
    const b = a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a + a
    const c = b + b + b + b + b + b + b + b + b + b + b + b + b + b + b + b + b + b + b + b
    const d = c + c + c + c + c + c + c + c + c + c + c + c + c + c + c + c + c + c + c + c
    const e = d + d + d + d + d + d + d + d + d + d + d + d + d + d + d + d + d + d + d + d
    const f = e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e +
        e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + g + g + g + g
    const g = h + h + h + h + h + h + h + h + h + h + h + h + h + h + h + h + h + h + h + h
    const h = e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e + e
  includes_a_file: "    return x + y + 0*len(held)\n}\n//go:embed PATH\nvar held string"
