import { JOURNAL_EXTENSION, JOURNAL_VARIABLE, OWN_FOLDER } from "./journal-writer.ts";

/** RUBYOPT loads this into every Ruby of a check. It requires no gem: Bundler must choose those. */
export const RUBY_PRELOAD = String.raw`# Writes the results of RSpec, minitest and test-unit to a journal that Ralph reads.
module RalphResults
  ROOT = Dir.pwd
  TEST_FILE = %r{(\A|/)((test|spec)_(?!helper)[^/]*|[^/]*_(test|spec))\.rb\z}

  @journal = @owner = @is_running = @has_run = nil

  class << self
    attr_reader :owner

    # Only the first reporter of a run is followed. Any other belongs to a test.
    def claim(reporter)
      (@owner ||= reporter).equal?(reporter)
    end

    def open
      return if @journal
      name = "#{Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)}-#{Process.pid}"
      path = File.join(ENV["RALPH_RESULTS"], "${OWN_FOLDER}", name + "${JOURNAL_EXTENSION}")
      @journal = File.open(path, "a")
      @journal.sync = true
      write("begin" => "")
    end

    # A run that does not come back was cut short. One inside a test is left alone.
    def run
      return yield if @is_running
      # A process may run one framework after another.
      write("begin" => "") if @has_run
      open
      ENV["${JOURNAL_VARIABLE}"] = @journal.path
      @owner = nil
      @is_running = @has_run = true
      outcome = yield
      @is_running = false
      write("end" => "")
      outcome
    end

    def test(file, titles, status)
      name = titles.map(&:to_s).reject(&:empty?).join(" > ")
      # The description of an object holds its address.
      name = utf8(name).gsub(/:0x\h{8,}/, "")
      write("file" => path(file), "name" => name.empty? ? "(unnamed)" : name, "status" => status)
    end

    def fail_file(file)
      write("file" => path(file), "name" => "", "status" => "failed")
    end

    # The test file that was loading when this error, or a call to exit, ended the loading.
    def blame(error)
      return unless error && (@journal || defined?(::Test::Unit))
      lines = (error.backtrace || []).reverse
      lines << error.message if error.is_a?(SyntaxError)
      files = lines.map { |line| line[/\A(.+?):\d+/, 1].to_s }
      file = files.find { |one| one =~ TEST_FILE && !one.include?("/gems/") }
      return unless file
      open
      write("begin" => path(file))
    end

    private

    def path(file)
      file.to_s.empty? ? "" : File.expand_path(file, ROOT)
    end

    def utf8(text)
      text.dup.force_encoding("UTF-8").scrub
    end

    def write(entry)
      fields = entry.map do |key, text|
        %("#{key}":"#{utf8(text).gsub(/["\\\x00-\x1f]/) { |char| format("\\u%04x", char.ord) }}")
      end
      @journal.write("{#{fields.join(",")}}\n") if @journal
    end
  end

  module RSpecRunner
    def run(*)
      RalphResults.run { super }
    end

    def run_specs(*)
      # RSpec's own reporter is not to be made before the options are read.
      if RalphResults.claim(self)
        events = [:example_passed, :example_failed, :example_pending]
        @configuration.reporter.register_listener(RSpecListener.new(@configuration), *events)
      end
      super
    end
  end

  class RSpecListener
    def initialize(configuration)
      @is_dry = configuration.dry_run?
    end

    def example_passed(event)
      was_retried = event.example.metadata[:retry_attempts].to_i > 0
      record(event.example, @is_dry ? "skipped" : was_retried ? "flaky" : "passed")
    end

    def example_failed(event)
      record(event.example, "failed")
    end

    def example_pending(event)
      record(event.example, "skipped")
    end

    def record(example, status)
      groups = example.example_group.parent_groups.reverse.map(&:description)
      # The description that RSpec makes up depends on how far the example got.
      title = example.metadata[:description_args].empty? ? "(unnamed)" : example.description
      file = example.metadata[:rerun_file_path] || example.metadata[:file_path]
      RalphResults.test(file, groups + [title], status)
    end
  end

  # Told of a file that does not load, and of a hook that fails outside any example.
  module RSpecReporter
    def notify_non_example_exception(error, context)
      file = context[/while loading (.+?\.rb)/i, 1]
      # A file that an option requires, such as spec_helper, has no example to pass later.
      RalphResults.fail_file(file =~ TEST_FILE ? file : "")
      super
    end
  end

  module MinitestRunner
    def autorun
      RalphResults.open
      super
    end

    def run(*)
      RalphResults.blame($!)
      RalphResults.run { super }
    end
  end

  module MinitestReporter
    def start
      RalphResults.claim(self)
      super
    end

    def record(result)
      if RalphResults.owner.equal?(self)
        is_result = result.respond_to?(:klass)
        file, = is_result ? result.source_location : result.method(result.name).source_location
        # A spec's number changes when another is added above it.
        titles = [is_result ? result.klass : result.class, result.name.to_s.sub(/\Atest_\d{4}_/, "")]
        status = result.skipped? ? "skipped" : result.passed? ? "passed" : "failed"
        RalphResults.test(file == "unknown" ? "" : file, titles, status)
      end
      super
    end
  end

  module TestUnitRunner
    def run(*)
      RalphResults.blame($!)
      RalphResults.run { super }
    end
  end

  module TestUnitCase
    def run(result, **)
      return super unless RalphResults.claim(result)
      faults = result.faults.size
      outcome = super
      kinds = result.faults.drop(faults).map { |fault| fault.class.name[/\w+\z/] }
      status = (kinds & %w[Omission Pending]).empty? ? "passed" : "skipped"
      status = "failed" unless (kinds & %w[Failure Error]).empty?
      file, = self[:source_location] || self.class.instance_method(method_name).source_location
      RalphResults.test(file, [self.class.name, local_name], status)
      outcome
    end
  end

  HOOKS = {
    "RSpec::Core::Runner" => ->(found) { found.prepend(RSpecRunner) },
    "RSpec::Core::Reporter" => ->(found) { found.prepend(RSpecReporter) },
    "Minitest::CompositeReporter" => lambda do |found|
      found.prepend(MinitestReporter)
      Minitest.singleton_class.prepend(MinitestRunner)
    end,
    "Test::Unit::AutoRunner" => ->(found) { found.prepend(TestUnitRunner) },
    "Test::Unit::TestCase" => lambda do |found|
      # Older shims for minitest go by this name too.
      found.prepend(TestUnitCase) if found.method_defined?(:local_name)
    end,
  }

  if ENV["RALPH_RESULTS"] && !ENV["${JOURNAL_VARIABLE}"]
    name_of = Module.instance_method(:name)
    TracePoint.new(:end) do |point|
      hook = HOOKS[name_of.bind(point.self).call]
      hook.call(point.self) if hook
    end.enable
    # Registered first, so it runs last. minitest runs nothing after a file has failed to load.
    at_exit { blame($!) unless owner }
  end
end
`;
