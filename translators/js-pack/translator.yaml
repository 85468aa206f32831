extends: js
self_test:
  prompt: "const add = (x, y) => {\n"
  tests: |
    const testAdd = () => {
      console.assert(add(2, 3) === 5)
    }

    testAdd()
  right: "  return x + y\n}\n"
  wrong: "  return x - y\n}\n"
published:
  failed_assertion: AssertionError
  cannot_run:
    JavaScript/162: it needs the js-md5 module, which Debian does not package
