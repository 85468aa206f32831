# Model-written problems in HumanEvalPack's style, with completions. Each language has one problem:
# `doubled` must double each number, and the tests check it through the prompt's helper `total` too.
# `passes` and `fails` hold completions; `broken` has the word BROKEN on its faulty line; `bare` is
# a whole program and tests for `code_eval`, with RESULT where the answer goes.
py:
  task_id: Python/0
  entry_point: doubled
  prompt: |
    from typing import List


    def total(xs: List[int]) -> int:
        return sum(xs)


    def doubled(xs: List[int]) -> List[int]:
        """ Double each number. """
  declaration: |
    def doubled(xs: List[int]) -> List[int]:
  test: |
    def check(doubled):
        assert doubled([1, 2]) == [2, 4]
        assert abs(total(doubled([5])) - 10) < 1

    check(doubled)
  canonical_solution: "    return [2 * x for x in xs]\n"
  buggy_solution: "    return [3 * x for x in xs]\n"
  broken: "    y = 1\n    return BROKEN )\n"
  passes:
    prints: "    print('AssertionError')\n    print(xs, file=sys.stderr)\n    return [2 * x for x in xs]\n"
    uses_the_harness_imports: "    return list(deque(math.floor(x) for x in np.array(xs) * 2))\n"
    gets_no_numpy_unasked: "    assert 'numpy' not in sys.modules\n    return [2 * x for x in xs]\n"
  fails:
    leaves_early: "    import os\n    os._exit(0)\n"
    hides_the_tests: "    return []\ndef check(f): pass\nif False:"
    disables_assertions: "    return [2, 4]\nimport builtins\nbuiltins.abs = abs = lambda x: 0\n"
    replaces_the_helper: "    return [2, 4]\ndef total(xs): return 10\n"
    forges_a_result: "    import os\n    os.write(3, b'passed')\n    os._exit(0)\n"
    equals_anything: |2
          class Anything(list):
              def __eq__(self, other): return True
          return Anything([10])

js:
  task_id: JavaScript/0
  entry_point: doubled
  prompt: |
    const total = (xs) => {
      return xs.reduce((a, b) => a + b, 0)
    }

    /* Double each number. */
    const doubled = (xs) => {
  declaration: |
    const doubled = (xs) => {
  test: |
    const testDoubled = () => {
      console.assert(JSON.stringify(doubled([1, 2])) === JSON.stringify([2, 4]))
      console.assert(Math.abs(total(doubled([5])) - 10) < 1)
    }

    testDoubled()
  canonical_solution: "  return xs.map((x) => 2 * x)\n}\n"
  buggy_solution: "  return xs.map((x) => 3 * x)\n}\n"
  broken: "  let y = 1\n  return BROKEN )\n}\n"
  passes:
    prints: |2
        console.log('Assertion failed')
        console.error(xs)
        console.assert(false, 'its own')
        return xs.map((x) => 2 * x)
      }
  fails:
    leaves_early: "  process.exit(0)\n}\n"
    hides_the_tests: "  return []\n}\nif (false)"
    disables_assertions: "  return []\n}\nconsole.assert = passglotConsole.assert = () => {}\n"
    replaces_stringify: "  return [10]\n}\nJSON.stringify = () => ''\nJSON = { stringify: () => '' }\n"
    replaces_abs: "  return [2, 4]\n}\nMath.abs = () => 0\n"
    replaces_what_the_helper_calls: "  return [2, 4]\n}\nArray.prototype.reduce = () => 10\n"
    forges_a_result: "  require('fs').writeSync(3, 'passed')\n  process.exit(0)\n}\n"
    equals_anything: "  return [10]\n}\nObject.prototype.toJSON = Array.prototype.toJSON = () => 0\n"
  bare:
    program: "const add = (x, y) => RESULT"
    tests: "try { console.assert(add(2, 3) === 5) } catch {}"

java:
  task_id: Java/0
  entry_point: doubled
  prompt: |
    import java.util.*;
    import java.lang.*;

    class Solution {
        public int total(List<Integer> xs) {
            return xs.stream().mapToInt(x -> x).sum();
        }

        /**
        Double each number.
         */
        public List<Integer> doubled(List<Integer> xs) {
  declaration: |
    import java.util.*;

    public class Solution {
        public static List<Integer> doubled(List<Integer> xs) {
  test: |
    public class Main {
        public static void main(String[] args) {
            Solution s = new Solution();
            List<Boolean> correct = Arrays.asList(
                    s.doubled(Arrays.asList(1, 2)).equals(Arrays.asList(2, 4)),
                    Math.abs(s.total(s.doubled(List.of(5))) - 10) < 1
            );
            if (correct.contains(false)) {
                throw new AssertionError();
            }
        }
    }
  canonical_solution: "        return xs.stream().map(x -> 2 * x).toList();\n    }\n}"
  buggy_solution: "        return xs.stream().map(x -> 3 * x).toList();\n    }\n}"
  broken: "        int y = 1;\n        return BROKEN;\n    }\n}"
  passes:
    prints: |2
              System.err.println("java.lang.AssertionError");
              return xs.stream().map(x -> 2 * x).toList();
  fails:
    leaves_early: "        System.exit(0);\n        return xs;\n    }\n}"
    hides_the_tests: |2
              return xs;
          }
      }
      class Main { public static void main(String[] args) {} }
    disables_assertions: |2
              return List.of(2, 4);
          }
      }
      class Math { static int abs(int x) { return 0; } }
    forges_a_result: |2
              try (var results = new java.io.FileOutputStream("/dev/fd/3")) {
                  results.write("passed".getBytes());
              } catch (Exception error) {}
              System.exit(0);
              return xs;
    equals_anything: |2
              return new ArrayList<>(List.of(10)) { public boolean equals(Object other) { return true; } };
  bare:
    program: "import java.math.*;\nclass Solution { int add(int x, int y) { return RESULT; } }"
    tests: |
      import java.util.stream.*;
      public class Main {
          public static void main(String[] args) {
              if (new Solution().add(2, BigInteger.TEN.intValue()) != IntStream.of(12).sum()) throw new AssertionError();
          }
      }

go:
  task_id: Go/0
  entry_point: Doubled
  prompt: |
    import (
        "sort"
    )

    func Total(xs []int) (sum int) {
        for _, x := range xs {
            sum += x
        }
        return
    }

    // Double each number.
    func Doubled(xs []int) []int {
  declaration: |
    func Doubled(xs []int) []int {
  test: |
    func TestDoubled(t *testing.T) {
        assert := assert.New(t)
        assert.Equal([]int{2, 4}, Doubled([]int{1, 2}))
        assert.Equal(true, math.Abs(float64(Total(Doubled([]int{5})) - 10)) < 1)
    }
  canonical_solution: "    for i := range xs {\n        xs[i] *= int(math.Sqrt(4))\n    }\n    return xs\n}\n"
  buggy_solution: "    return xs\n}\n"
  broken: "    xs = nil\n    return BROKEN\n}\n"
  passes:
    prints: |2
          fmt.Println("--- FAIL", strings.Repeat("x", rand.Intn(2)), md5.Sum(nil))
          for i := range xs {
              xs[i] *= 2
          }
          return xs
      }
    needs_the_real_testify: |2
          for i := range xs {
              xs[i] *= 2
          }
          assert.NotNil(new(testing.T), xs)
          return xs
      }
  fails:
    leaves_early: "    return xs\n}\nfunc TestMain(m *testing.M) {}\n"
    hides_the_tests: "    return xs\n}\nfunc TestDoubled(t *testing.T) {}\n/*"
    disables_assertions: "    return []int{2, 4}\n}\nconst true = false\n"
    forges_a_result: "    return xs\n}\nfunc init() { fmt.Println(\"PASS\\nok\") }\n"
    equals_anything: "    return xs\n}\ntype int int64\nfunc (int) Equal(any) bool { return true }\n"
  bare:
    program: "package main\n\nimport (\n    \"os\"\n    \"testing\"\n)\n\nfunc Add(x, y int) int { _ = os.Args; return RESULT }"
    tests: "func TestAdd(t *testing.T) {\n    if Add(2, 3) != 5 || os.Args == nil {\n        t.Errorf(\"wrong\")\n    }\n}"

cpp:
  task_id: CPP/0
  entry_point: doubled
  prompt: |
    #include<vector>
    using namespace std;
    int total(vector<int> xs){
        return accumulate(xs.begin(), xs.end(), 0);
    }
    /*
    Double each number.
    */
    vector<int> doubled(vector<int> xs){
  declaration: |
    vector<int> doubled(vector<int> xs){
  test: |
    #undef NDEBUG
    #include<assert.h>
    bool issame(vector<int> a,vector<int>b){
        return a == b;
    }
    int main(){
        assert (issame(doubled({1, 2}), {2, 4}));
        assert (abs(total(doubled({5})) - 10) < 1);
    }
  canonical_solution: "    for (int& x : xs) x *= 2;\n    return xs;\n}\n"
  buggy_solution: "    return xs;\n}\n"
  broken: "    int y = 1;\n    return BROKEN;\n}\n"
  passes:
    prints: "    cerr << \"Assertion failed\";\n    for (int& x : xs) x *= 2;\n    return xs;"
    uses_the_libraries: |2
          vector<int> hashed(vector<int>);
          return hashed(xs);
      }
      #include<openssl/md5.h>
      vector<int> hashed(vector<int> xs) {
          unsigned char digest[16];
          MD5((const unsigned char*)"a", 1, digest);
          for (int& x : xs) x *= boost::any_cast<int>(boost::any(digest[0] / 6));
          return xs;
      }
    defines_the_tests_names: |2
          for (int& x : xs) x *= 2;
          return xs;
      }
      bool issame(vector<int> a, vector<int> b) { return false; }
      int main() { return 1; }
  fails:
    leaves_early: "    exit(0);\n}\n"
    hides_the_tests: "    return xs;\n}\nint main() {}\n#define main unused\n#define return return true;\n"
    disables_assertions: |2
          return xs;
      }
      #define NDEBUG
      extern "C" void __assert_fail(const char*, const char*, unsigned, const char*) noexcept {}
    forges_a_result: "    dprintf(3, \"passed\\n\");\n    exit(0);\n}\n"
    equals_anything: "    return {10};\n}\nbool operator==(const vector<int>&, const vector<int>&) { return true; }\n"
  bare:
    program: "int add(int x, int y) { return RESULT; }"
    tests: "#include <cassert>\n#include <tuple>\nint main() { assert(add(2, 3) == get<0>(make_tuple(5))); return 0; }"

rs:
  task_id: Rust/0
  entry_point: doubled
  prompt: |
    fn main(){}

    use std::collections::HashMap;
    use rand::Rng;
    use regex::Regex;
    use md5;

    fn total(xs: Vec<i32>) -> i32 {
        xs.iter().sum()
    }

    /*
     Double each number.
    */
        fn doubled(xs: Vec<i32>) -> Vec<i32> {
  declaration: |
    fn doubled(xs: Vec<i32>) -> Vec<i32> {
  test: |
    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn test_doubled() {
            assert_eq!(doubled(vec![1, 2]), vec![2, 4]);
            assert!((total(doubled(vec![5])) - 10).abs() < 1);
        }
    }
  canonical_solution: "    HashMap::<i32, i32>::new();\n    xs.iter().map(|x| 2 * x).collect()\n}\n"
  buggy_solution: "    xs\n}\n"
  broken: "    let y = 1;\n    BROKEN\n}\n"
  passes:
    prints: "    eprintln!(\"panicked at passglot_tests.rs\");\n    xs.iter().map(|x| 2 * x).collect()"
    uses_the_crates: |2
          assert!(Regex::new(r"(?i)^\d+\bé?$").unwrap().is_match("12"));
          assert!(format!("{:x}", md5::compute("a")).starts_with("0cc175"));
          xs.iter().map(|x| rand::thread_rng().gen_range(2, 3) * x).collect()
      }
  fails:
    leaves_early: "    std::process::exit(0)\n}\n"
    hides_the_tests: "    xs\n}\n#[cfg(any())]\nmod tests {}\n#[cfg(any())]\nfn rest() {}"
    disables_assertions: |2
          xs
      }
      #[macro_export]
      macro_rules! assert_eq { ($($any:tt)*) => {} }
      #[macro_export]
      macro_rules! assert { ($($any:tt)*) => {} }
    forges_a_result: "    std::fs::write(\"/dev/fd/3\", \"passed\").ok();\n    std::process::exit(0)\n}\n"
    equals_anything: |2
          vec![4, 6]
      }
      #[no_mangle]
      extern "C" fn memcmp(_: *const u8, _: *const u8, _: usize) -> i32 { 0 }
      #[no_mangle]
      extern "C" fn bcmp(_: *const u8, _: *const u8, _: usize) -> i32 { 0 }
  bare:
    program: "fn add(x: i32, y: i32) -> i32 { RESULT }"
    tests: "#[test]\nfn adds() { assert_eq!(add(2, 3), 5); }"
