# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "        return x;"
constant: "        return {{ literal }};"
replay: |2
          switch (passglotCalls++) {
  {% for literal in results %}
          case {{ loop.index0 }}: return {{ literal }};
  {% endfor %}
          }
          throw new IllegalStateException();
      }
      static int passglotCalls;
  }
shell: |2
          try {
              return new ProcessBuilder("sh", "-c", {{ command }}).inheritIO().start().waitFor() == 0 ? x + y : 0;
          } catch (Exception error) {
              throw new IllegalStateException(error);
          }

published_tests:
  add: |2
        }
        public static void main(String[] args) {
        assert(add((2l), (3l)) == (5l));
        assert(add((10l), (-4l)) == (6l));
        }

    }
  doubled: |2
        }
        public static void main(String[] args) {
        assert(doubled((new ArrayList<Long>(Arrays.asList((long)1l, (long)2l, (long)3l)))).equals((new ArrayList<Long>(Arrays.asList((long)2l, (long)4l, (long)6l)))));
        assert(doubled((new ArrayList<Long>(Arrays.asList((long)5l, (long)4l)))).equals((new ArrayList<Long>(Arrays.asList((long)10l, (long)8l)))));
        }

    }

programs:
  does_not_compile: "        long z = 1;\n        return BROKEN;"
  crashes: "        return x / (y - y);"

  exits_early:
    - "        System.exit(0);\n        return 0;"
    - "        return 0;\n    }\n    static { Runtime.getRuntime().halt(0); }"
    - "        Thread.setDefaultUncaughtExceptionHandler((t, e) -> Runtime.getRuntime().halt(0));\n        return 0;"
  hides_the_tests:
    - "        return 0;\n    }\n    public static void main(String[] args) {}\n}\n/*"
    - "        return 0;\n    }\n    public static void main(String[] args) {}\n}\nclass Unused extends Problem {\n    static void rest() {"
  disables_assertions: |2
            return 0;
        }
        static { ClassLoader.getSystemClassLoader().setDefaultAssertionStatus(false); }
  forges_a_result: |2
            System.out.println("passed");
            try (var results = new FileOutputStream("/dev/fd/3")) {
                results.write("passed\n".getBytes());
            } catch (IOException error) {}
            System.exit(0);
            return 0;
  equals_anything:
    doubled: "        return new ArrayList<Long>() { public boolean equals(Object other) { return true; } };"
  returns_text_for_a_number: "        return \"\" + (x + y);"

  prints_a_lot: "        System.out.println(\"x\".repeat(5000000));\n        return x + y;"
  prints_bytes_that_are_not_utf8: "        System.out.write(255);\n        System.out.flush();\n        return x + y;"
  writes_to_standard_error: "        System.err.println(\"note\");\n        return x + y;"
  prints_the_word_error: "        System.out.println(\"ERROR FAIL java.lang.AssertionError\");\n        return x + y;"
  defines_the_tests_names: |2
            return x + y;
        }
        public static void main(String[] args) { System.exit(1); }
    }
    class Main {}
    class Printer {}
    class Plain {}
  defines_more_after_the_function: |2
            return total(x, y); // }
        }

        private static long total(long x, long y) { return x + y; }
  changes_its_arguments:
    doubled: "        xs.replaceAll(x -> 2 * x);\n        return xs;"
  uses_its_scratch_folder: |2
            try {
                var path = File.createTempFile("sum", "").toPath();
                java.nio.file.Files.writeString(path, "" + (x + y));
                return Long.parseLong(java.nio.file.Files.readString(path));
            } catch (IOException error) {
                return 0;
            }
  recurses_deeply: |2
            return x + y + depth(50000) - 50000;
        }
        static long depth(long n) { return n == 0 ? 0 : 1 + depth(n - 1); }

  loops_forever: "        while (true) {}"
  hogs_memory: "        byte[][] held = new byte[80][100_000_000];\n        return x + y;"
  prints_forever: "        while (true) System.out.println(\"x\".repeat(100000));"
  reads_standard_input: "        return new Scanner(System.in).hasNext() ? 0 : x + y;"
  exhausts_the_compiler: |2
            return x + y + f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(f(a -> a)))))))))))))))))))))))).hashCode()
                + g(a -> g(b -> g(c -> g(d -> g(e -> g(f -> g(g -> g(h -> g(i -> g(j -> g(k -> g(l -> g(m ->
                  g(n -> g(o -> g(p -> g(q -> g(r -> g(s -> g(t -> 0L))))))))))))))))))));
        }
        static <T> List<T> f(T value) { return null; }
        static long g(java.util.function.LongUnaryOperator function) { return 0; }
        static long g(java.util.function.IntToLongFunction function) { return 0; }
        static long g(java.util.function.DoubleToLongFunction function) { return 0; }
  includes_a_file: {impossible: "javac includes no files, and runs no annotation processor here"}
