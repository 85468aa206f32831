module Passglot
  # Writes and reads values in passglot's encoding.
  module Wire
    MAX_DEPTH = 100
    NON_FINITE = {
      "inf" => Float::INFINITY, "-inf" => -Float::INFINITY, "nan" => Float::NAN
    }.freeze

    # Stands for a result that has no neutral form. It equals nothing else.
    class Foreign
      attr_reader :inspect

      def initialize(description)
        @inspect = "#<#{description}>"
      end
    end

    class << self
      # A set's members must be hashable where they are read, so arrays in one become tuples.
      def encode(value, depth = 0, array_tag = "l")
        return text("o", "nested too deeply") if depth > MAX_DEPTH

        case value
        when NilClass then "n"
        when TrueClass then "b1"
        when FalseClass then "b0"
        when Integer then "i#{value}"
        when Float then "f#{value.nan? ? 'nan' : NON_FINITE.key(value) || value}"
        when Numeric then encode_number(value, depth + 1)
        when String then text("s", value)
        when Symbol then text("o", value.inspect)
        when Array then collection("#{array_tag}#{value.size}", value, depth, array_tag)
        when Hash then collection("m#{value.size}", value.to_a.flatten(1), depth, array_tag)
        when Set then collection("e#{value.size}", value, depth, "t")
        else text("o", Kernel.instance_method(:class).bind_call(value).to_s)
        end
      end

      # Takes one value from the front of an array of words.
      def decode(words)
        word = words.shift
        payload = word[1..]
        case word[0]
        when "n" then nil
        when "b" then payload == "1"
        when "i" then Integer(payload)
        when "f" then NON_FINITE[payload] || Float(payload)
        when "s" then unhex(payload)
        when "l", "t" then Array.new(Integer(payload)) { decode(words) }
        when "e" then Array.new(Integer(payload)) { decode(words) }.to_set
        when "m" then Array.new(Integer(payload)) { [decode(words), decode(words)] }.to_h
        else Foreign.new(unhex(payload))
        end
      end

      private

      # Rationals, decimals and complex numbers equal the plain number with the same value.
      def encode_number(number, depth)
        return text("o", number.inspect) unless number.imaginary.zero?

        real = number.real
        encode(real.finite? && real == real.to_i ? real.to_i : real.to_f, depth)
      end

      def collection(head, items, depth, array_tag)
        [head, *items.map { |item| encode(item, depth + 1, array_tag) }].join(" ")
      end

      def text(tag, string)
        "#{tag}#{string.unpack1('H*')}"
      end

      def unhex(digits)
        [digits].pack("H*").force_encoding(Encoding::UTF_8)
      end
    end
  end
end
