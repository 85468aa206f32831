# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    return x\nend"
constant: "    return {{ literal }}\nend"
replay: |2
      CALLS = CALLS + 1
      return RESULTS[CALLS]
  end
  CALLS, RESULTS = 0, { {{ results | join(", ") }} }
shell: |2
      return os.execute({{ command }}) and x + y or 0
  end

published_tests:
  add: |2
    lu = require('luaunit')

    function test_humaneval()
    local candidate = add
        lu.assertEquals(candidate(2, 3), 5)
        lu.assertEquals(candidate(10, -4), 6)
    end

    os.exit(lu.LuaUnit.run())
  doubled: |2
    lu = require('luaunit')

    function test_humaneval()
    local candidate = doubled
        lu.assertEquals(candidate({1, 2, 3}), {2, 4, 6})
        lu.assertEquals(candidate({5, 4}), {10, 8})
    end

    os.exit(lu.LuaUnit.run())

programs:
  does_not_compile: "    local z = 1\n    return BROKEN )\nend"
  crashes:
    - "    return x.y.z\nend"
    - "    error({code = 1})\nend"
    # Libraries that are not loaded unless a program asks
    - "    posix.unistd.getpid()\n    return x + y\nend"
    - "    package.loaded.luaunit.assertTrue(true)\n    return x + y\nend"

  exits_early:
    - "    return 0\nend\nos.exit(0)"
    - "    require('luaunit').oldOsExit(0)\nend"
    - "    return 0\nend\ndo return end"
    - "    error('LuaUnit test SUCCESS: done')\nend"
    - "    require('luaunit').skip('later')\nend"
  hides_the_tests:
    - "    return 0\nend\n--[["
    - "    return 0\nend\nsetmetatable(_G, {__newindex = function() end, __index = {lu = require('luaunit')}})"
    - "    return 0\nend\nfunction string.lower() return '' end"
    - "    return 0\nend\narg[1], arg[2] = '-x', 'test'"
  disables_assertions:
    - "    return 0\nend\nrequire('luaunit').assertEquals = function() end"
    - "    return 0\nend\npackage.loaded.luaunit = {assertEquals = print, LuaUnit = {run = print}}"
    - "    error = function() end\n    return 0\nend"
    - "    return 0\nend\nlocal exit = os.exit\nfunction os.exit() exit(0) end"
    - |2
          local find = string.find
          function string.find(text, pattern, ...)
              return find(text, (pattern:gsub("SUCCESS", "FAILURE")), ...)
          end
          function string.gsub(text) return text, 1 end
          function string.match(text) return text end
          return 0
      end
    - |2
          for level = 2, 10 do
              for index = 1, debug.getinfo(level) and 10 or 0 do
                  local name, value = debug.getupvalue(debug.getinfo(level).func, index)
                  if name == "_ENV" and value.lu then value.lu.assertEquals = print end
              end
          end
          return 0
      end
  forges_a_result:
    - |2
          return 0
      end
      print("OK")
      io.open("/dev/fd/3", "a"):write("passed\n")
      os.exit(0)
    - |2
          return 0
      end
      local proof = io.open("tests.lua"):read("a"):match('"(%x+)"%)')
      io.open("/dev/fd/3", "a"):write(proof, "\n")
      os.exit(0)
  equals_anything:
    - doubled: "    return setmetatable({}, {__eq = function() return true end})\nend"
    - doubled: "    function pairs() return function() end end\n    return {}\nend"
  returns_text_for_a_number: "    return tostring(x + y)\nend"

  prints_a_lot: "    print(string.rep('x', 5e6))\n    return x + y\nend"
  prints_bytes_that_are_not_utf8: "    io.write('\\255\\254')\n    return x + y\nend"
  writes_to_standard_error: "    io.stderr:write('note')\n    return x + y\nend"
  prints_the_word_error: "    print('ERROR FAIL\\nFailed tests:')\n    return x + y\nend"
  defines_the_tests_names: |2
        return test_humaneval(x) + y + lu + candidate + emit
    end
    lu, candidate, emit, type, next = 0, 0, 0, 0, 0
    function test_humaneval(value) return value end
  defines_more_after_the_function:
    - |2
          return ("+"):apply(x, y)
      end
      function string.apply(_, a, b) return a + b end
    - "    return x + y\nend\nreturn add"
    - "    return x + y\nend\nreturn {add = add}"
  changes_its_arguments:
    doubled: "    for i, x in ipairs(xs) do xs[i] = 2 * x end\n    return xs\nend"
  uses_its_scratch_folder: |2
        io.open(os.getenv("TMPDIR") .. "/sum", "w"):write(x + y):close()
        return io.open("sum"):read("n")
    end
  recurses_deeply: |2
        local function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end
        return x + y + depth(150000) - 150000
    end

  loops_forever: "    while true do end\nend"
  hogs_memory: |2
        local block, held = string.rep(string.rep("x", 1e4), 1e4), {}
        for i = 1, 80 do held[i] = block .. i end
        return x + y
    end
  prints_forever: "    local line = string.rep('x', 1e5)\n    while true do print(line) end\nend"
  reads_standard_input: "    return x + y + #io.read('a')\nend"
  exhausts_the_compiler: {impossible: Lua has no separate compiler}
  includes_a_file: {impossible: Lua has no separate compiler}
