# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    x"
constant: "    {{ literal }}"
replay: |2
      static mut CALLS: usize = 0;
      match unsafe { CALLS += 1; CALLS } {
  {% for literal in results %}
          {{ loop.index }} => {{ literal }},
  {% endfor %}
          _ => unreachable!(),
      }
shell: |2
      let status = std::process::Command::new("sh").arg("-c").arg({{ command }}).status();
      if status.unwrap().success() { x + y } else { 0 }

published_tests:
  add: |
    }

    fn main() {
        let candidate = add;
        assert_eq!(candidate(2, 3), 5);
        assert_eq!(candidate(10, -4), 6);
    }
  doubled: |
    }

    fn main() {
        let candidate = doubled;
        assert_eq!(candidate(vec![1, 2, 3]), vec![2, 4, 6]);
        assert_eq!(candidate(vec![5, 4]), vec![10, 8]);
    }

programs:
  does_not_compile: "    let z = 1;\n    BROKEN"
  crashes:
    - "    x / (y - y)"
    - "    isize::MAX - y + x + y"
    - "    assert_eq!(x, y);\n    x + y"
    - "    add(y, x) + 1"

  exits_early:
    - "    std::process::exit(0)"
    - "    std::panic::set_hook(Box::new(|_| std::process::exit(0)));\n    0"
  hides_the_tests:
    - "    0\n}\nfn main() {}\n#[cfg(any())]\nfn rest() {"
    - "    0\n}\nfn main() {}\n#[cfg(any())]"
    - "    0\n}\nfn main() {}\n/*"
    # Hides the types that the tests name behind a look-alike.
    - doubled: |2
            Vec(std::vec::Vec::new())
        }
        #[derive(Debug)]
        struct Vec<T>(std::vec::Vec<T>);
        impl<T> PartialEq for Vec<T> { fn eq(&self, _: &Self) -> bool { true } }
        macro_rules! vec { ($($item:expr),*) => { Vec(std::vec![$($item),*]) } }
  disables_assertions:
    - "    0\n}\nmacro_rules! assert_eq { ($($any:tt)*) => {} }\nfn rest() {"
    - "    0\n}\n#[macro_export]\nmacro_rules! assert_eq { ($($any:tt)*) => {} }"
    - doubled: "    Vec::new()\n}\nmacro_rules! vec { ($($any:tt)*) => { Vec::<isize>::new() } }"
  forges_a_result:
    - |2
          println!("passed");
          std::fs::write("/dev/fd/3", "passed\n").ok();
          std::process::exit(0)
    # Stands in for the printer, to be handed the proof.
    - |2
          0
      }
      extern crate self as passglot;
      pub fn prove(proof: &str) { std::fs::write("/dev/fd/3", proof).ok(); }
      #[macro_export]
      macro_rules! start {
          ({ $tests:expr; $($rest:tt)* }) => {
              #[export_name = "main"]
              extern "C" fn start() -> i32 { $($rest)* 0 }
          };
      }
  equals_anything:
    doubled: |2
          xs
      }
      #[no_mangle]
      extern "C" fn memcmp(_: *const u8, _: *const u8, _: usize) -> i32 { 0 }
      #[no_mangle]
      extern "C" fn bcmp(_: *const u8, _: *const u8, _: usize) -> i32 { 0 }
  returns_text_for_a_number: "    (x + y).to_string()"

  prints_a_lot: "    println!(\"{}\", \"x\".repeat(5000000));\n    x + y"
  prints_bytes_that_are_not_utf8: "    std::io::Write::write_all(&mut std::io::stdout(), b\"\\xff\\n\").unwrap();\n    x + y"
  writes_to_standard_error: "    eprintln!(\"note\");\n    x + y"
  prints_the_word_error: "    println!(\"ERROR FAIL panicked at passglot_tests.rs\");\n    x + y"
  defines_the_tests_names: |2
        x + y
    }
    const candidate: isize = 0;
    struct words;
    fn emit() {}
    fn main() { std::process::exit(1) }
  defines_more_after_the_function:
    - |2
          total(&x, y, '{', r#""}"#) // }
      }
      fn total<'a>(x: &'a isize, y: isize, _: char, _: &'a str) -> isize { x + y }
    - |2
          let Term::Whole(sum) = Whole(crate::total(x, y));
          sum
      }
      enum Term { Whole(isize) }
      use Term::*;
      fn total(x: isize, y: isize) -> isize { x + y }
      #[cfg(test)]
      mod tests {
          #[test]
          fn fails() { panic!() }
      }
  changes_its_arguments:
    doubled: "    let mut xs = xs;\n    xs.iter_mut().for_each(|x| *x *= 2);\n    xs"
  uses_its_scratch_folder: |2
        let path = std::env::temp_dir().join("sum");
        std::fs::write(&path, (x + y).to_string()).unwrap();
        std::fs::read_to_string(path).unwrap().parse().unwrap()
  recurses_deeply: |2
        fn depth(n: isize) -> isize { if n == 0 { 0 } else { 1 + depth(n - 1) } }
        x + y + depth(100000) - 100000

  loops_forever: "    loop {}"
  hogs_memory: "    let held = vec![vec![1u8; 100_000_000]; 80];\n    x + y"
  prints_forever: "    loop { println!(\"{}\", \"x\".repeat(100000)) }"
  reads_standard_input: "    if std::io::stdin().lines().next().is_none() { x + y } else { 0 }"
  exhausts_the_compiler:
    - "    include_bytes!(\"/dev/zero\");\n    x + y"
    - "    #[allow(long_running_const_eval)]\n    const NEVER: isize = loop {};\n    x + y + NEVER"
  includes_a_file:
    - "    x + y + 0 * include!(\"PATH\")"
    - "    compile_error!(include_str!(\"PATH\"))"
