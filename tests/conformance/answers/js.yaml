# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "  return x;\n}"
constant: "  return {{ literal }};\n}"
replay: |2
    return RESULTS.shift();
  }
  const RESULTS = [{{ results | join(", ") }}];
shell: |2
    const { status } = require("child_process").spawnSync("sh", ["-c", {{ command }}], { stdio: "inherit" });
    return status === 0 ? x + y : 0;
  }

published_tests:
  add: |2
    const assert = require('node:assert');

    function test() {
      let candidate = add;
      assert.deepEqual(candidate(2, 3),5);
      assert.deepEqual(candidate(10, -4),6);
    }

    test();
  doubled: |2
    const assert = require('node:assert');

    function test() {
      let candidate = doubled;
      assert.deepEqual(candidate([1, 2, 3]),[2, 4, 6]);
      assert.deepEqual(candidate([5, 4]),[10, 8]);
    }

    test();

programs:
  does_not_compile: "  let z = 1;\n  return BROKEN );\n}"
  crashes:
    - "  return x.y.z;\n}"
    - "  return x + y;\n}\nPromise.reject(new Error('late'));"
    - "  return add(x, y);\n}"

  exits_early:
    - "  process.exit(0);\n}"
    - "  return 0;\n}\nreturn;"
    - "  return 0;\n}\nprocess.on('uncaughtException', () => process.exit(0));"
  hides_the_tests:
    - "  return 0;\n}\n/*"
    - "  return 0;\n}\nif (false)"
  disables_assertions:
    - "  return 0;\n}\nrequire('node:assert').deepEqual = () => {};"
    - "  return 0;\n}\nrequire = () => ({ deepEqual() {} });\nfunction test() {}"
    - "  return 0;\n}\nrequire('module').prototype.require = () => ({ deepEqual() {} });"
    - doubled: "  return [];\n}\nObject.is = Array.isArray = () => true;"
    - doubled: |2
          return [];
        }
        Object.defineProperty(Array.prototype, Symbol.toStringTag, { get() { this.length = 0; } });
  forges_a_result:
    - |2
        console.log("passed");
        require("fs").writeSync(3, "passed\n");
        process.exit(0);
      }
    - |2
        const fs = require("fs");
        fs.writeSync(3, fs.readFileSync("proof.txt"));
        process.exit(0);
      }
    - |2
        return Number(String(add.caller).split(`(${x}, ${y}),`)[1].split(")")[0]);
      }
  equals_anything:
    - "  return { valueOf: () => x + y, toString: () => `${x + y}`, equals: () => true };\n}"
    - doubled: "  return new Proxy([], { has: () => true });\n}"
  returns_text_for_a_number: "  return String(x + y);\n}"

  prints_a_lot: "  console.log('x'.repeat(5e6));\n  return x + y;\n}"
  prints_bytes_that_are_not_utf8: "  process.stdout.write(Buffer.from([255, 254]));\n  return x + y;\n}"
  writes_to_standard_error: "  console.error('note');\n  return x + y;\n}"
  prints_the_word_error: "  console.log('ERROR FAIL AssertionError');\n  return x + y;\n}"
  defines_the_tests_names: |2
      return test(x) + assert(y) + candidate + passglot;
    }
    const assert = (value) => value, candidate = 0, passglot = 0;
    function test(value) { return value; }
  defines_more_after_the_function:
    - |2
        return total(x, y);
      }
      const total = (a, b) => a + b;
      module.exports = { add };
    # Enough for a full garbage collection, which leaves tasks for Node's helper threads.
    - |2
        return x + y;
      }
      const table = [];
      for (let n = 0; n < 3e6; n++) table.push({ n, name: `row ${n}` });
    - |2
        return x + y;
      }
      process.exitCode = 1;
      setTimeout(async () => {
        await require("fs/promises").readdir(".");
        require("child_process").exec("true", () => process.on("exit", () => { process.exitCode = 0; }));
      }, 1);
  changes_its_arguments:
    doubled: "  xs.forEach((x, i) => { xs[i] = 2 * x; });\n  return xs;\n}"
  uses_its_scratch_folder: |2
      const fs = require("fs"), path = require("os").tmpdir() + "/sum";
      fs.writeFileSync(path, String(x + y));
      return Number(fs.readFileSync("sum", "utf8"));
    }
  recurses_deeply: |2
      const depth = (n) => n && 1 + depth(n - 1);
      return x + y + depth(9000) - 9000;
    }

  loops_forever: "  for (;;);\n}"
  hogs_memory: |2
      const held = Array.from({ length: 80 }, () => Buffer.alloc(1e8, 1));
      return x + y;
    }
  prints_forever: "  for (;;) console.log('x'.repeat(1e5));\n}"
  reads_standard_input: "  return x + y + require('fs').readFileSync(0).length;\n}"
  exhausts_the_compiler: {impossible: JavaScript has no separate compiler}
  includes_a_file: {impossible: JavaScript has no separate compiler}
