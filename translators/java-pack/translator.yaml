extends: java
self_test:
  prompt: |
    import java.util.*;

    class Solution {
        public int add(int x, int y) {
  tests: |
    public class Main {
        public static void main(String[] args) {
            Solution s = new Solution();
            if (s.add(2, 3) != 5) throw new AssertionError();
        }
    }
  right: "        return x + y;\n    }\n}"
  wrong: "        return x - y;\n    }\n}"
published:
  failed_assertion: java\.lang\.AssertionError
