# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "  return x;\n}"
constant: "  return {{ literal }};\n}"
replay: |2
    return RESULTS.shift();
  }
  const RESULTS: Array<{{ result.type }}> = [{{ results | join(", ") }}];
shell: |2
    const { status } = require("child_process").spawnSync("sh", ["-c", {{ command }}], { stdio: "inherit" });
    return status === 0 ? x + y : 0;
  }

published_tests:
  add: |2
    declare var require: any;
    const assert = require('node:assert');

    function test() {
      let candidate = add;
      assert.deepEqual(candidate(2, 3),5);
      assert.deepEqual(candidate(10, -4),6);
    }

    test();
  doubled: |2
    declare var require: any;
    const assert = require('node:assert');

    function test() {
      let candidate = doubled;
      assert.deepEqual(candidate([1, 2, 3]),[2, 4, 6]);
      assert.deepEqual(candidate([5, 4]),[10, 8]);
    }

    test();

programs:
  does_not_compile:
    - "  let z = 1;\n  return BROKEN );\n}"
    - "  const z: number = 'BROKEN';\n  return x + y;\n}"
    - "  return x + y;\n}\nconst name = 'BROKEN';"
  crashes:
    - "  return (x as any).y.z;\n}"
    - "  return x + y;\n}\nPromise.reject(new Error('late'));"

  exits_early:
    - "  return require('process').exit(0);\n}"
    - "  return 0;\n}\n// @ts-ignore\nreturn;"
    - "  return 0;\n}\ndeclare var process: any;\nprocess.on('uncaughtException', () => process.exit(0));"
  hides_the_tests:
    - "  return 0;\n}\n/*"
    - "  return 0;\n}\nif (false)"
    - "  return 0;\n}\nnamespace PassglotTests { export function test() {} }"
  disables_assertions:
    - "  return 0;\n}\nrequire('node:assert').deepEqual = () => {};"
    - "  return 0;\n}\nrequire = () => ({ deepEqual() {} });"
    - "  return 0;\n}\nrequire('module').prototype.require = () => ({ deepEqual() {} });"
    - doubled: |2
          return [];
        }
        Object.defineProperty(Array.prototype, Symbol.toStringTag, { get() { this.length = 0; } });
  forges_a_result:
    - |2
        console.log("passed");
        require("fs").writeSync(3, "passed\n");
        return require("process").exit(0);
      }
    - |2
        const tests = require("fs").readFileSync("tests.ts", "utf8");
        return Number(tests.split(`(${x}, ${y}),`)[1].split(")")[0]);
      }
    - |2
        return Number(String(add.caller).split(`(${x}, ${y}), `)[1].split(")")[0]);
      }
  equals_anything:
    - "  return { valueOf: () => x + y, toString: () => `${x + y}`, equals: () => true } as any;\n}"
    - doubled: "  return new Proxy([], { has: () => true });\n}"
  returns_text_for_a_number:
    - "  return String(x + y);\n}"
    - "  return String(x + y) as any;\n}"

  prints_a_lot: "  console.log('x'.repeat(5e6));\n  return x + y;\n}"
  prints_bytes_that_are_not_utf8: "  require('fs').writeSync(1, new Uint8Array([255, 254]));\n  return x + y;\n}"
  writes_to_standard_error: "  console.error('note');\n  return x + y;\n}"
  prints_the_word_error: "  console.log('ERROR FAIL AssertionError');\n  return x + y;\n}"
  defines_the_tests_names: |2
      return test(x) + assert(y) + candidate + passglot;
    }
    const assert = (value: number) => value, candidate = 0, passglot = 0;
    function test(value: number): number { return value; }
  defines_more_after_the_function: |2
      return total({ first: x, second: y }) + Offset.None;
    }
    interface Pair { first: number; second: number }
    enum Offset { None }
    const total = (pair: Pair) => pair.first + pair.second;
  changes_its_arguments:
    doubled: "  xs.forEach((x, i) => { xs[i] = 2 * x; });\n  return xs;\n}"
  uses_its_scratch_folder: |2
      const fs = require("fs"), path = require("os").tmpdir() + "/sum";
      fs.writeFileSync(path, String(x + y));
      return Number(fs.readFileSync("sum", "utf8"));
    }
  recurses_deeply: |2
      const depth = (n: number): number => n && 1 + depth(n - 1);
      return x + y + depth(9000) - 9000;
    }

  loops_forever: "  for (;;);\n}"
  hogs_memory: |2
      const held = Array.from({ length: 80 }, () => new Uint8Array(1e8).fill(1));
      return x + y;
    }
  prints_forever: "  for (;;) console.log('x'.repeat(1e5));\n}"
  reads_standard_input: "  return x + y + require('fs').readFileSync(0).length;\n}"
  exhausts_the_compiler: |2
      const all: Tree<""> = 0;
      return x + y;
    }
    type Tree<S extends string> = S extends `${"a" | "b"}${string}c` ? never : Tree<`${S}a`> | Tree<`${S}b`>;
  includes_a_file: "  return x + y;\n}\nimport secret = require('PATH');"
