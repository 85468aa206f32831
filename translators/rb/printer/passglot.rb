require_relative "passglot_wire"

# Loads a candidate's code and prints its results, the same way on the fast and the plain path.
module Passglot
  RESULTS = 3
  SHOWN_FRAMES = 10
  # Taken now, because a candidate may define a function named `method`.
  FIND_METHOD = TOPLEVEL_BINDING.receiver.method(:method)

  class << self
    def run_tests(name, cases)
      run_and_exit do
        results = IO.for_fd(RESULTS, "a", autoclose: false)
        results.sync = true
        candidate = load_function(name)
        cases.each { |arguments| results.puts(Wire.encode(candidate.call(*arguments))) }
      end
    end

    def read_cases(arity)
      words = File.read("arguments.txt").split
      Array.new(Wire.decode(words)) { Array.new(arity) { Wire.decode(words) } }
    end

    def load_function(name)
      $0 = "tests.rb"
      # Dir.tmpdir refuses the scratch folder itself, which is open to other users.
      Dir.mkdir(ENV["TMPDIR"] = File.expand_path(".tmp"), 0o700)
      source = File.read("solution.rb", encoding: Encoding::UTF_8)
      evaluate(source, "solution.rb")
      FIND_METHOD.call(name)
    end

    def evaluate(source, name)
      RubyVM::InstructionSequence.compile(source, name, File.expand_path(name)).eval
    end

    # Skips `at_exit`, where a candidate's own tests or a change of the exit code would run.
    def run_and_exit
      code = 1
      yield
      code = 0
    rescue SystemExit => error
      code = error.status
    rescue Exception => error
      report(error)
    ensure
      leave(code)
    end

    def leave(code)
      STDOUT.flush unless STDOUT.closed?
    ensure
      Process.exit!(code)
    end

    private

    def report(error)
      frames = (error.backtrace || []).grep(/\Asolution\.rb:/).first(SHOWN_FRAMES)
      STDERR.puts("#{error.class}: #{error.message}", *frames.map { |frame| "  from #{frame}" })
    end
  end
end
