extends: cpp
self_test:
  prompt: "int add(int x, int y){\n"
  tests: |
    #undef NDEBUG
    #include<assert.h>
    int main(){
        assert (add(2, 3) == 5);
    }
  right: "    return boost::any_cast<int>(x + y);\n}\n"
  wrong: "    return x - y;\n}\n"
published:
  failed_assertion: Assertion failed
