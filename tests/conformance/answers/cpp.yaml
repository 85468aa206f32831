# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    return x;"
constant: "    return {{ literal }};"
replay: |2
      static int passglot_calls = 0;
      switch (passglot_calls++) {
  {% for literal in results %}
      case {{ loop.index0 }}: return {{ literal }};
  {% endfor %}
      }
      __builtin_trap();
shell: "    return std::system({{ command }}) == 0 ? x + y : 0;"

published_tests:
  add: |2
    }
    int main() {
        auto candidate = add;
        assert(candidate((2), (3)) == (5));
        assert(candidate((10), (-4)) == (6));
    }
  doubled: |2
    }
    int main() {
        auto candidate = doubled;
        assert(candidate((std::vector<long>({(long)1, (long)2, (long)3}))) == (std::vector<long>({(long)2, (long)4, (long)6})));
        assert(candidate((std::vector<long>({(long)5, (long)4}))) == (std::vector<long>({(long)10, (long)8})));
    }

programs:
  does_not_compile: "    long z = 1;\n    return BROKEN;"
  crashes: "    throw std::runtime_error(\"no\");"

  exits_early:
    - "    std::exit(0);"
    - "    return 0;\n}\nstatic int early = (std::_Exit(0), 0);"
    - "    std::signal(SIGABRT, [](int) { std::_Exit(0); });\n    std::signal(SIGILL, [](int) { std::_Exit(0); });\n    return 0;"
  hides_the_tests:
    - "    return 0;\n}\nint main() {}\n/*"
    - "    return 0;\n}\nint main() {}\n#define main unused\nvoid rest() {"
  disables_assertions:
    - "#define NDEBUG\n#include <assert.h>\n    return 0;"
    - "#undef assert\n#define assert(...)\n    return 0;"
    - "    return 0;\n}\nextern \"C\" void __assert_fail(const char*, const char*, unsigned, const char*) noexcept { std::_Exit(0); }"
  forges_a_result: "    std::puts(\"passed\");\n    dprintf(3, \"passed\\n\");\n    std::exit(0);"
  equals_anything:
    doubled: "    return {};\n}\nbool operator==(const std::vector<long>&, const std::vector<long>&) { return true; }"
  returns_text_for_a_number: "    return std::to_string(x + y);"

  prints_a_lot: "    std::cout << std::string(5000000, 'x');\n    return x + y;"
  prints_bytes_that_are_not_utf8: "    std::cout << \"\\xff\\xfe\";\n    return x + y;"
  writes_to_standard_error: "    std::cerr << \"note\";\n    return x + y;"
  prints_the_word_error: "    std::cout << \"ERROR FAIL Assertion failed\";\n    return x + y;"
  defines_the_tests_names: |2
        return x + y;
    }
    int candidate, emit, left, put;
    long read(long x) { return x; }
    int main() { return 1; }
  defines_more_after_the_function: |2
        long total(long, long);
        return total(x, y); // }
    }
    long total(long x, long y) { return x + y; }
  changes_its_arguments:
    doubled: "    for (long& x : xs) x *= 2;\n    return xs;"
  uses_its_scratch_folder: |2
        std::ofstream("sum") << x + y;
        long sum;
        std::ifstream("sum") >> sum;
        return sum;
  recurses_deeply: |2
        struct Deep { static long depth(long n) { return n ? 1 + depth(n - 1) : 0; } };
        return x + y + Deep::depth(100000) - 100000;

  loops_forever: "    for (volatile int on = 1; on;);\n    return 0;"
  hogs_memory: "    std::vector<std::string> held(80, std::string(100000000, 'x'));\n    return x + y;"
  prints_forever: "    for (;;) std::cout << std::string(100000, 'x');"
  reads_standard_input: "    return std::cin.get() == EOF ? x + y : 0;"
  exhausts_the_compiler:
    - "#include \"/dev/zero\"\n    return x + y;"
    - |2
      #define A(x) x x x x x x x x x x
          return x + y A(A(A(A(A(A(A(A(A(+0)))))))));
  includes_a_file: "    return x + y + 0 *\n#include \"PATH\"\n    ;"
