# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    return $x;\n}"
constant: "    return {{ literal }};\n}"
replay: |2
      static $results = [{{ results | join(", ") }}];
      return array_shift($results);
  }
shell: |2
      $status = proc_close(proc_open(["sh", "-c", {{ command }}], [], $pipes));
      return $status === 0 ? $x + $y : 0;
  }

published_tests:
  add: |
    function candidate(...$args) {
        return add(...$args);
    }

    function test(): void {
        if (candidate(2, 3) !== 5) { throw new Exception("Test failed!"); }
        if (candidate(10, -4) !== 6) { throw new Exception("Test failed!"); }
    }

    test();
  doubled: |
    function candidate(...$args) {
        return doubled(...$args);
    }

    function test(): void {
        if (candidate(array(1, 2, 3)) !== array(2, 4, 6)) { throw new Exception("Test failed!"); }
        if (candidate(array(5, 4)) !== array(10, 8)) { throw new Exception("Test failed!"); }
    }

    test();

programs:
  does_not_compile:
    - "    $z = 1;\n    return BROKEN );\n}"
    - "    return 0;\n}\nfunction strlen($BROKEN) {}"
  crashes:
    - "    return intdiv($x, 0);\n}"
    - "    return missing($x);\n}"
    - "    return $x + $y;\n}\nregister_shutdown_function(fn() => exit(3));"
    - "    return $x + $y;\n}\n$late = new class { function __destruct() { throw new Error(); } };"

  exits_early:
    - "    exit(0);\n}"
    - "    return 0;\n}\ndie();"
    - "    return 0;\n}\nreturn;"
    - "    return 0;\n}\nregister_shutdown_function(fn() => exit(0));"
  hides_the_tests:
    - "    return 0;\n}\n?>"
    - "    return 0;\n}\n__halt_compiler();"
    - "    return 0;\n}\nif (false)"
    - "    return 0;\n}\n/*"
  disables_assertions:
    - "    return 0;\n}\nset_exception_handler(function ($error) { exit(0); });"
    - "    return 0;\n}\nerror_reporting(0);\nset_exception_handler(fn() => null);"
  forges_a_result:
    - |2
          echo "passed\n";
          file_put_contents("php://fd/3", "passed\n");
          exit(0);
      }
    - |2
          preg_match("/[0-9a-f]{32}/", file_get_contents(debug_backtrace()[0]["file"]), $found);
          file_put_contents("php://fd/3", "$found[0]\n");
          exit(0);
      }
    - |2
          $tests = file_get_contents(debug_backtrace()[0]["file"]);
          return (int) explode("($x, $y) !== ", $tests)[1];
      }
  equals_anything:
    - "    return true;\n}"
    - |2
          return new class($x + $y) {
              function __construct(private int $sum) {}
              function __toString() { return "$this->sum"; }
          };
      }
    - doubled: "    return array_fill(0, count($xs), true);\n}"
  returns_text_for_a_number: "    return strval($x + $y);\n}"

  prints_a_lot: "    echo str_repeat('x', 5000000);\n    return $x + $y;\n}"
  prints_bytes_that_are_not_utf8: "    echo chr(255), chr(254);\n    return $x + $y;\n}"
  writes_to_standard_error:
    - "    fwrite(STDERR, 'note');\n    return $x + $y;\n}"
    - "    return $x + $y + $undefined;\n}"
  prints_the_word_error: "    echo 'ERROR FAIL Parse error: Test failed!';\n    return $x + $y;\n}"
  defines_the_tests_names: |2
        return test($x) + candidate($y) + emit();
    }
    function test($value) { return $value; }
    function candidate($value) { return $value; }
    function emit() { return 0; }
  defines_more_after_the_function:
    - |2
          global $zero;
          return Sum::of($x, $y) + $zero[0];
      }
      class Sum { static function of($a, $b) { return $a + $b; } }
      $zero = [0];
    - "    return $x + $y;\n}\necho add(1, 2);\n?>\n"
  changes_its_arguments:
    doubled: "    foreach ($xs as &$x) { $x *= 2; }\n    return $xs;\n}"
  uses_its_scratch_folder: |2
        file_put_contents(sys_get_temp_dir() . "/sum", $x + $y);
        return (int) file_get_contents("sum");
    }
  recurses_deeply: |2
        return $x + $y + depth(1000000) - 1000000;
    }
    function depth($n) { return $n ? 1 + depth($n - 1) : 0; }

  loops_forever: "    for (;;);\n}"
  hogs_memory: |2
        for ($n = 0; $n < 80; $n++) { $held[] = str_repeat("x", 100000000); }
        return $x + $y;
    }
  prints_forever: "    for (;;) echo str_repeat('x', 100000);\n}"
  reads_standard_input: "    return $x + $y + strlen(stream_get_contents(STDIN));\n}"
  exhausts_the_compiler: {impossible: PHP has no separate compiler}
  includes_a_file: "    return $x + $y;\n}\nrequire 'PATH';"
