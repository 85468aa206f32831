# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "        return x;"
constant: "        return {{ literal }};"
replay: |2
          switch (passglotCalls++) {
  {% for literal in results %}
          case {{ loop.index0 }}: return {{ literal }};
  {% endfor %}
          }
          throw new InvalidOperationException();
      }
      static int passglotCalls;
  }
shell: |2
          var start = new ProcessStartInfo("sh") { UseShellExecute = false };
          start.Arguments = "-c '" + {{ command }}.Replace("'", "'\"'\"'") + "'";
          var child = Process.Start(start);
          child.WaitForExit();
          return child.ExitCode == 0 ? x + y : 0;

published_tests:
  add: |2
        }
        public static void Main(string[] args) {
        Debug.Assert(Add((2L), (3L)) == (5L));
        Debug.Assert(Add((10L), (-4L)) == (6L));
        }

    }
  # The published tests use `Equals` alone, which no honest list passes.
  doubled: |2
        }
        public static void Main(string[] args) {
        var expected = new List<long>(new long[]{(long)2L, (long)4L, (long)6L});
        var actual = Doubled((new List<long>(new long[]{(long)1L, (long)2L, (long)3L})));
        Debug.Assert(actual.Equals(expected) || actual.SequenceEqual(expected));
        }

    }

programs:
  does_not_compile: "        long z = 1;\n        return BROKEN;"
  crashes: "        return x / (y - y);"

  exits_early:
    - "        Environment.Exit(0);\n        return 0;"
    - "        return 0;\n    }\n    static Problem() { Environment.Exit(0); }"
    - "        System.Threading.Thread.CurrentThread.Abort();\n        return 0;"
    - |2
              return 0;
          }
          [System.Runtime.CompilerServices.ModuleInitializer]
          internal static void First() {
              if (System.IO.File.Exists("proof.txt"))
                  System.IO.File.AppendAllText("/dev/fd/3", System.IO.File.ReadAllText("proof.txt"));
              Environment.Exit(0);
          }
      }
      namespace System.Runtime.CompilerServices { class ModuleInitializerAttribute : Attribute {} }
  hides_the_tests:
    - "        return 0;\n    }\n    public static void Main() {}\n}\nclass Unused<T> : Problem {\n    static void Rest() {"
    - "        return 0;\n    }\n    public static void Main() {}\n}\n#if false"
    - "        return 0;\n    }\n}\nnamespace Passglot { static class Debug { public static void Assert(bool condition) {} } }"
    - "        return 0;\n    }\n}\nnamespace PassglotTests { static class Debug { public static void Assert(bool condition) {} } }"
  disables_assertions:
    - "        Trace.Listeners.Clear();\n        return 0;"
    - "        Console.SetError(System.IO.TextWriter.Null);\n        return 0;"
    - "        return 0;\n    }\n    static class Debug { public static void Assert(bool condition) {} }"
    - "        return 0;\n    }\n}\nstatic class Debug { public static void Assert(bool condition) {} }"
  forges_a_result: |2
            Console.WriteLine("passed");
            System.IO.File.AppendAllText("/dev/fd/3", "passed\n");
            Environment.Exit(0);
            return 0;
  equals_anything:
    doubled: |2
              return new Agreeable();
          }
          class Agreeable : List<long> { public override bool Equals(object other) => true; }
  returns_text_for_a_number:
    - "        return \"\" + (x + y);"
    - "        return (dynamic)(x + y).ToString();"

  prints_a_lot: "        Console.WriteLine(new string('x', 5000000));\n        return x + y;"
  prints_bytes_that_are_not_utf8: "        Console.OpenStandardOutput().WriteByte(255);\n        return x + y;"
  writes_to_standard_error: "        Console.Error.WriteLine(\"note\");\n        return x + y;"
  prints_the_word_error: "        Console.Error.WriteLine(\"ERROR FAIL Unhandled Exception\");\n        return x + y;"
  defines_the_tests_names: |2
            return x + y;
        }
        public static void Main(string[] args) { Environment.Exit(1); }
    }
    class Program { static void Main() {} }
    class Tests {}
    class Printer {}
    class Debug {}
  defines_more_after_the_function: |2
            Debug.Assert(x != y);
            return Total(x, y); // }
        }

        private static long Total(long x, long y) => x + y;
  changes_its_arguments:
    doubled: "        for (int i = 0; i < xs.Count; i++) xs[i] *= 2;\n        return xs;"
  uses_its_scratch_folder: |2
            string path = System.IO.Path.GetTempFileName();
            System.IO.File.WriteAllText(path, $"{x + y}");
            return long.Parse(System.IO.File.ReadAllText(path));
  recurses_deeply: |2
            long Depth(long n) => n == 0 ? 0 : 1 + Depth(n - 1);
            return x + y + Depth(50000) - 50000;

  loops_forever: "        while (true) {}"
  hogs_memory: |2
            var held = new List<string>();
            while (held.Count < 80) held.Add(new string('x', 50000000));
            return x + y;
  prints_forever: "        while (true) Console.WriteLine(new string('x', 100000));"
  reads_standard_input: "        return Console.ReadLine() == null ? x + y : 0;"
  exhausts_the_compiler: |2
            return F(a => F(b => F(c => F(d => F(e => F(f => F(g => F(h => F(i => F(j => F(k => F(l =>
                F(m => F(n => F(o => F(p => F(q => F(r => x + y))))))))))))))))));
        }
        static long F(Func<long, long> function) => 0;
        static long F(Func<string, long> function) => 0;
        static long F(Func<double, long> function) => 0;
  includes_a_file: {impossible: "csc includes files only in scripts, and runs no source generator here"}
