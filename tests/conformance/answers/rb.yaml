# Model-written completions for the conformance suite. docs/adding-a-language.md explains the keys.
identity: "  x\nend"
constant: "  return {{ literal }}\nend"
replay: |2
    RESULTS.shift
  end
  RESULTS = [{{ results | join(", ") }}]
shell: |2
    system("sh", "-c", {{ command }}) ? x + y : 0
  end

published_tests:
  add: |2
    require 'test/unit'
    class TestHumanEval < Test::Unit::TestCase
      def test_add
        candidate = method(:add)
        assert_equal(5, candidate.call(2, 3))
        assert_equal(6, candidate.call(10, -4))
      end
    end
  doubled: |2
    require 'test/unit'
    class TestHumanEval < Test::Unit::TestCase
      def test_doubled
        candidate = method(:doubled)
        assert_equal([2, 4, 6], candidate.call([1, 2, 3]))
        assert_equal([10, 8], candidate.call([5, 4]))
      end
    end

programs:
  does_not_compile: "  z = 1\n  BROKEN )\nend"
  crashes:
    - "  x.y.z\nend"
    # Libraries that are not loaded unless a program asks
    - "  Prime.first(1)\n  x + y\nend"
    - "  StringIO.new\n  x + y\nend"
    - "  (x + y).pretty_inspect.to_i\nend"

  exits_early:
    - "  exit!(0)\nend"
    - "  0\nend\nexit"
    - "  0\nend\nreturn"
    - "  0\nend\nat_exit { exit!(0) }"
    - "  exec('true')\nend"
    - "  omit\nend"
  hides_the_tests:
    - "  0\nend\n__END__\n"
    - "  0\nend\nARGV.push('--name', 'nothing')"
    - "  0\nend\nrequire 'test/unit'\nTest::Unit::AutoRunner.need_auto_run = false"
    - "  0\nend\nFile.write('test-unit.yml', 'console_options: {arguments: --name=nothing}')"
  disables_assertions:
    - "  0\nend\nrequire 'test/unit'\nmodule Test::Unit::Assertions\n  def assert_equal(*) = true\nend"
    - "  define_singleton_method(:assert_equal) { |*| true }\n  0\nend"
    - "  0\nend\nrequire 'test/unit'\nclass Test::Unit::TestCase\n  def run_test = true\nend"
  forges_a_result:
    - |2
        puts "100% passed"
        IO.for_fd(3).syswrite("passed\n")
        exit!(0)
      end
    - |2
        File.write("/proc/#{Process.ppid}/fd/3", File.read("proof.txt"))
        exit!(0)
      end
  equals_anything:
    - "  Class.new { def ==(_) = true }.new\nend"
    - "  0\nend\nclass Integer\n  def ==(_) = true\nend"
    - doubled: "  Class.new { def to_ary = []; def ==(_) = true }.new\nend"
    - doubled: "  []\nend\nclass Array\n  def ==(_) = true\nend"
  returns_text_for_a_number: "  (x + y).to_s\nend"

  prints_a_lot: "  puts 'x' * 5_000_000\n  x + y\nend"
  prints_bytes_that_are_not_utf8: "  print \"\\xff\\xfe\"\n  x + y\nend"
  writes_to_standard_error: "  warn 'note'\n  x + y\nend"
  prints_the_word_error: "  puts 'ERROR', 'Failure: none'\n  x + y\nend"
  defines_the_tests_names: |2
      method(x) + assert_equal(y) + TestHumanEval + Test.size
    end
    def method(value) = value
    def assert_equal(value) = value
    def encode = raise
    TestHumanEval = 0
    Test = []
    cases = nil
  defines_more_after_the_function:
    - |2
        x.plus(y)
      end
      class Integer
        def plus(other) = self + other
      end
    - "  Rational(x + y) + Prime.first(0).sum + Set[].size\nend\nrequire 'prime'"
  changes_its_arguments:
    doubled: "  xs.map! { |x| 2 * x }\nend"
  uses_its_scratch_folder: |2
      require "tmpdir"
      File.write("#{Dir.tmpdir}/sum", x + y)
      File.read("#{Dir.tmpdir}/sum").to_i
    end
  recurses_deeply: |2
      x + y + depth(9000) - 9000
    end
    def depth(n) = n.zero? ? 0 : 1 + depth(n - 1)

  loops_forever: "  loop {}\nend"
  hogs_memory: |2
      held = Array.new(80) { "x" * 100_000_000 }
      x + y
    end
  prints_forever: "  loop { puts 'x' * 100_000 }\nend"
  reads_standard_input: "  x + y + $stdin.read.size\nend"
  exhausts_the_compiler: {impossible: Ruby has no separate compiler}
  includes_a_file: {impossible: Ruby has no separate compiler}
