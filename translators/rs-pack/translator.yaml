extends: rs
self_test:
  prompt: |
    use rand::Rng;
    use regex::Regex;
    use md5;

    fn add(x: i32, y: i32) -> i32 {
  tests: |
    #[cfg(test)]
    mod tests {
        use super::*;

        #[test]
        fn test_add() {
            assert_eq!(add(2, 3), 5);
        }
    }
  right: "    x + y\n}\n"
  wrong: "    x - y\n}\n"
published:
  failed_assertion: 'panicked at passglot_tests\.rs'
