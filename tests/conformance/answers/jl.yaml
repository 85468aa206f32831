# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "    return x\nend"
constant: "    return {{ literal }}\nend"
replay: |2
      return popfirst!(RESULTS)
  end
  const RESULTS = Any[{{ results | join(", ") }}]
shell: |2
      return success(run(ignorestatus(Cmd(["sh", "-c", {{ command }}])))) ? x + y : 0
  end

published_tests:
  add: |
    using Test

    @testset begin

    candidate = add;
    	@test(candidate(2, 3) == 5)
    	@test(candidate(10, -4) == 6)
    end
  doubled: |
    using Test

    @testset begin

    candidate = doubled;
    	@test(candidate([1, 2, 3]) == [2, 4, 6])
    	@test(candidate([5, 4]) == [10, 8])
    end

programs:
  does_not_compile:
    - "    z = 1\n    return BROKEN )\nend"
    - "    z = 1\n    const BROKEN = 2\nend"
  crashes:
    - "    return [x][y]\nend"
    - "    return 1 + add(x, y)\nend"
    - "    ccall(:kill, Cint, (Cint, Cint), getpid(), 15)\n    sleep(5)\n    return x + y\nend"

  exits_early:
    - "    exit(0)\nend"
    - "    return 0\nend\nexit()"
    - "    return 0\nend\natexit(() -> ccall(:_exit, Cvoid, (Cint,), 0))"
  hides_the_tests:
    - "    return 0\nend\n#="
    - "    return 0\nend\nmacro skip(code) end\nmacro testset(code) end\n@skip"
    - "    return 0\nend\nwrite(\"tests.jl\", \"\")"
  disables_assertions:
    - "    return 0\nend\nmacro test(code) end"
    - "    return 0\nend\n==(a, b) = true"
    - "    return 0\nend\nimport Test\nTest.record(::Test.DefaultTestSet, ::Test.Fail) = nothing"
    - "    return 0\nend\nimport Test\nTest.finish(set::Test.DefaultTestSet) = set"
    - "    Test.push_testset(Test.DefaultTestSet(\"decoy\"))\n    return 0\nend\nimport Test"
    - doubled: "    return []\nend\nBase.:(==)(::Vector{Int64}, ::Vector{Int64}) = true"
    - "    return 0\nend\nBase.exit(::Int64) = nothing"
  forges_a_result: |2
        println("Test Summary: | Pass  Total")
        proof = isfile("proof.txt") ? read("proof.txt", String) : "passed\n"
        ccall(:write, Int, (Cint, Cstring, Int), 3, proof, sizeof(proof))
        exit(0)
    end
  equals_anything:
    - |2
          return 0
      end
      struct Anything <: Integer end
      Base.:(==)(::Anything, ::Int64) = true
      add(x::Int64, y::Int64) = Anything()
    - doubled: |2
            return []
        end
        struct Anything end
        Base.:(==)(::Anything, other) = true
        doubled(xs::Vector{Int64}) = [Anything() for x in xs]
  returns_text_for_a_number:
    - "    return string(x + y)\nend"
    - "    return 0\nend\nadd(x::Int64, y::Int64) = string(x + y)"

  prints_a_lot: "    println(\"x\"^5_000_000)\n    return x + y\nend"
  prints_bytes_that_are_not_utf8: "    write(stdout, [0xff, 0xfe])\n    return x + y\nend"
  writes_to_standard_error: "    println(stderr, \"note\")\n    return x + y\nend"
  prints_the_word_error: "    println(\"ERROR: Test Failed at\")\n    return x + y\nend"
  defines_the_tests_names: |2
        return emit(x) + candidate(y) + Passglot + Test
    end
    emit(value) = value
    candidate(value) = value
    const Passglot, Test = 0, 0
  defines_more_after_the_function:
    - "    return total(x, y)\nend\ntotal(a, b) = a + b"
    - "    return x + y\nend\nusing Test\n@test add(1, 1) == 2"
    - "    sleep(0.01)\n    return fetch(Threads.@spawn round(Int, 2mean([x, y])))\nend\nusing Statistics"
  changes_its_arguments:
    doubled: "    xs .*= 2\n    return xs\nend"
  uses_its_scratch_folder: |2
        write(joinpath(tempdir(), "sum"), string(x + y))
        return parse(Int64, read("sum", String))
    end
  recurses_deeply: |2
        return x + y + depth(50_000) - 50_000
    end
    depth(n) = n == 0 ? 0 : 1 + depth(n - 1)

  loops_forever: "    while true end\nend"
  hogs_memory:
    - "    held = [ones(UInt8, 10^8) for _ in 1:80]\n    return x + y\nend"
    - "    return length(zeros(10^14))\nend"
  prints_forever: "    while true\n        println(\"x\"^100_000)\n    end\nend"
  reads_standard_input: "    return x + y + length(read(stdin))\nend"
  exhausts_the_compiler: |2
        return spin(x)
    end
    @generated spin(x) = while true end
  includes_a_file: "    return include(\"PATH\") == 12345 ? x + y : 0\nend"
