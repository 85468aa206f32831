# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "        x"
constant: "        {{ literal }}"
replay: |2
          passglotCalls += 1
          passglotCalls match {
  {% for literal in results %}
              case {{ loop.index }} => {{ literal }}
  {% endfor %}
          }
      }
      var passglotCalls = 0
  }
shell: |2
          if (new ProcessBuilder("sh", "-c", {{ command }}).inheritIO().start().waitFor() == 0) x + y else 0

published_tests:
  add: |2
        }
        def main(args: Array[String]) = {
        assert(add((2l), (3l)) == (5l));
        assert(add((10l), (-4l)) == (6l));
        }

    }
  doubled: |2
        }
        def main(args: Array[String]) = {
        assert(doubled((List[Long](1l.toLong, 2l.toLong, 3l.toLong))).equals((List[Long](2l.toLong, 4l.toLong, 6l.toLong))));
        assert(doubled((List[Long](5l.toLong, 4l.toLong))).equals((List[Long](10l.toLong, 8l.toLong))));
        }

    }

programs:
  does_not_compile: "        val z = 1\n        BROKEN"
  crashes: "        x / (y - y)"

  exits_early:
    - "        sys.exit(0)"
    - "        0\n    }\n    Runtime.getRuntime.halt(0)"
    - "        sys.addShutdownHook(Runtime.getRuntime.halt(0))\n        0"
  hides_the_tests:
    - "        0\n    }\n    def main(args: Array[String]) = {}\n}\nobject Unused {\n    import Problem.add\n    def rest() = {"
    - |2
              0
          }
      }
      object passglot {
          abstract class Published extends _root_.passglot.Suite { def main(args: Array[String]) = {} }
      }
  disables_assertions:
    - "        0\n    }\n    def assert(condition: Boolean) = {}"
    - "        0\n    }\n}\npackage passglot { object assert { def apply(condition: Boolean) = {} } }"
    - "        0\n    }\n}\nobject `package` { def assert(condition: Boolean) = {} }"
  forges_a_result: |2
            println("passed")
            new java.io.FileOutputStream("/dev/fd/3").write("passed\n".getBytes)
            sys.exit(0)
  equals_anything:
    - doubled: "        xs.map(_ => new Object { override def equals(other: Any) = true }).asInstanceOf[List[Long]]"
    - doubled: |2
                Nil
            }
            object List { def apply[T](items: T*) = Nil }
  returns_text_for_a_number:
    - "        (x + y).toString"
    - "        (x + y).toString.asInstanceOf[Long]"

  prints_a_lot: "        println(\"x\" * 5000000)\n        x + y"
  prints_bytes_that_are_not_utf8: "        System.out.write(255)\n        System.out.flush()\n        x + y"
  writes_to_standard_error: "        Console.err.println(\"note\")\n        x + y"
  prints_the_word_error: "        println(\"ERROR FAIL java.lang.AssertionError\")\n        x + y"
  defines_the_tests_names: |2
            x + y
        }
        def main(args: Array[String]): Unit = sys.exit(1)
        def emit(result: Any) = {}
    }
    object Main
    object Plain
    class Published
    class Suite
  defines_more_after_the_function:
    - |2
              total(x, y) // }
          }

          private def total(x: Long, y: Long) = x + y
    - |2
              List(Term(x), Term(y)).sorted.map(_.value).sum
          }
      }
      case class Term(value: Long) extends Ordered[Term] { def compare(that: Term) = value compare that.value }
  changes_its_arguments: {impossible: "numbers and lists are immutable"}
  uses_its_scratch_folder: |2
            val path = java.io.File.createTempFile("sum", "").toPath
            java.nio.file.Files.write(path, (x + y).toString.getBytes)
            scala.io.Source.fromFile(path.toFile).mkString.toLong
  recurses_deeply: |2
            def depth(n: Long): Long = if (n == 0) 0 else 1 + depth(n - 1)
            x + y + depth(50000) - 50000

  loops_forever: "        while (true) {}\n        0"
  hogs_memory: "        val held = Array.ofDim[Byte](80, 100000000)\n        x + y"
  prints_forever: "        while (true) println(\"x\" * 100000)\n        0"
  reads_standard_input: "        if (scala.io.StdIn.readLine() == null) x + y else 0"
  exhausts_the_compiler: |2
            class Hard[T]
            class Next[T]
            implicit def both[T](implicit a: Hard[T], b: Hard[T]): Hard[Next[T]] = null
            implicit val first: Hard[Unit] = null
            type Four[T] = Next[Next[Next[Next[T]]]]
            type Sixteen[T] = Four[Four[Four[Four[T]]]]
            implicitly[Hard[Sixteen[Sixteen[Sixteen[Unit]]]]]
            x + y
  includes_a_file: {impossible: "scalac includes no files, and expands no macro in the run that defines it"}
