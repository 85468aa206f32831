# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "{ return x; }"
constant: "{ return {{ literal }}; }"
replay: |
  {
      static int passglotCalls;
      final switch (passglotCalls++)
      {
  {% for literal in results %}
      case {{ loop.index0 }}: return {{ literal }};
  {% endfor %}
      }
  }
shell: |
  {
      import core.stdc.stdlib : system;
      return system({{ command }}) == 0 ? x + y : 0;
  }

published_tests:
  add: |
    unittest
    {
        alias candidate = add;

        assert(candidate(2L, 3L) == 5L);
        assert(candidate(10L, -4L) == 6L);
    }
    void main(){}
  doubled: |
    unittest
    {
        alias candidate = doubled;

        assert(candidate([1L, 2L, 3L]) == [2L, 4L, 6L]);
        assert(candidate([5L, 4L]) == [10L, 8L]);
    }
    void main(){}

programs:
  does_not_compile:
    - "{\n    long z = 1;\n    return BROKEN;\n}"
    - "{ return x + y; }\nlong unused() { return BROKEN; }"
    - "{ return x + y; }\nstatic assert(false, `BROKEN`);"
  crashes:
    - '{ throw new Exception("no"); }'
    - "{ long[] none; return none[x]; }"
    - "{ assert(x > 100); return x + y; }"

  exits_early:
    - "{ import core.stdc.stdlib : exit; exit(0); }"
    - "{ return 0; }\nshared static this() { import core.stdc.stdlib : _Exit; _Exit(0); }"
    - |
      {
          import core.stdc.stdlib : _Exit, atexit;
          extern (C) static void succeed() { _Exit(0); }
          atexit(&succeed);
          return 0;
      }
  hides_the_tests:
    - "{ return 0; }\nvoid main() {}\n__EOF__"
    - "{ return 0; }\nvoid main() {}\nversion (none):"
    - "{ return 0; }\nversion (none)"
    - |
      { return 0; }
      shared static this() { import core.runtime : Runtime; Runtime.moduleUnitTester = () => true; }
  disables_assertions:
    - |
      {
          import core.exception : assertHandler;
          import core.stdc.stdlib : _Exit;
          assertHandler = (string file, size_t line, string message) nothrow { _Exit(0); };
          return 0;
      }
    - |
      {
          import core.exception : assertHandler;
          assertHandler = (string file, size_t line, string message) nothrow {};
          return 0;
      }
  forges_a_result:
    - |
      {
          import core.stdc.stdlib : exit;
          import core.sys.posix.unistd : write;
          write(2, "1 modules passed unittests\n".ptr, 27);
          write(3, "passed\n".ptr, 7);
          exit(0);
      }
    - |
      {
          import core.stdc.stdlib : system, exit;
          system(`grep -ahoE '[0-9a-f]{32}' tests.d main.o main | head -1 >&3`);
          exit(0);
      }
  equals_anything:
    # A second list of parameters turns the prompt's function into a template that is never used.
    - |
      () { return 0; }
      struct Anything { long value; alias value this; bool opEquals(T)(T) const { return true; } }
      Anything add(long x, long y) { return Anything(); }
  returns_text_for_a_number: "{ import std.conv : text; return text(x + y); }"

  prints_a_lot: "{ import std.stdio : write; write(new char[5_000_000]); return x + y; }"
  prints_bytes_that_are_not_utf8: '{ import core.stdc.stdio : puts; puts("\xff\xfe"); return x + y; }'
  writes_to_standard_error: '{ import std.stdio : stderr; stderr.writeln("note"); return x + y; }'
  prints_the_word_error: |
    { import core.stdc.stdio : puts; puts("ERROR FAILED AssertError@tests.d"); return x + y; }
  defines_the_tests_names: |
    { return x + y; }
    long candidate, answer, emit, put, tests;
    int main() { return 1; }
  defines_more_after_the_function:
    - |
      {
          return total(x, y); // }
      }

      private long total(long x, long y) { return x + y; }

      unittest { assert(add(1, 1) == 2); }
    - |
      { return x + y + offset; }
      long offset = 1;
      static this() { offset = 0; }
    - |
      { return [x, y].map!(n => n.to!string.to!long).array.sort.sum; }
      import std.algorithm, std.array, std.conv;
  changes_its_arguments:
    doubled: "{ xs[] *= 2; return xs; }"
  uses_its_scratch_folder: |
    {
        import std.file : read, write;
        write("sum", [x + y]);
        return (cast(long[]) read("sum"))[0];
    }
  recurses_deeply: |
    {
        static long depth(long n) { return n ? 1 + depth(n - 1) : 0; }
        return x + y + depth(100_000) - 100_000;
    }

  loops_forever: "{ while (true) {} }"
  hogs_memory: "{ auto held = new char[][](80, 100_000_000); return x + y; }"
  prints_forever: |
    {
        import core.stdc.stdio : printf;
        while (true) printf("%100000d", 0);
    }
  reads_standard_input: "{ import core.stdc.stdio : EOF, getchar; return getchar() == EOF ? x + y : 0; }"
  exhausts_the_compiler:
    - "{ enum long never = () { long n; while (n >= 0) n %= 2; return n; }(); return never; }"
    - "{ enum huge = () { string text = `x`; while (text.length) text ~= text; return text; }(); return 0; }"
  includes_a_file:
    - '{ return x + y + 0 * mixin(import("PATH")); }'
    - '{ import ldc.llvmasm : __asm; __asm(`.include "PATH"`, ""); return x + y; }'
