extends: go
self_test:
  prompt: "func Add(x int, y int) int {\n"
  tests: |
    func TestAdd(t *testing.T) {
        assert := assert.New(t)
        assert.Equal(5, Add(2, 3))
    }
  right: "    return x + y\n}\n"
  wrong: "    return x - y\n}\n"
published:
  failed_assertion: '(?m)^[ \t]+(Error Trace:|passglot_test\.go:\d+: )'
