/// A result as published tests see it. A candidate's own `==` takes no such operand.
public struct Guarded<Result> {
    fileprivate let result: Result

    public init(_ result: Result) {
        self.result = result
    }

    public static func == (actual: Guarded, expected: Result) -> Comparison {
        Comparison(actual: actual.result, expected: expected)
    }
}

public struct Comparison {
    fileprivate let actual: Any
    fileprivate let expected: Any

    public func require() {
        if Value(actual).hashable != Value(expected).hashable {
            fail("Assertion failed: expected \(expected), got \(actual)")
        }
    }
}

extension Value {
    /// As in the tests' own `AnyHashable`, 1 equals 1.0. Like NaN, what is foreign equals nothing.
    fileprivate var hashable: AnyHashable {
        switch self {
        case .int(let number): return number
        case .float(let number): return number
        case .list(let items): return items.map(\.hashable)
        case .map(let entries):
            return Dictionary(entries.map { ($0.key.hashable, $0.value.hashable) }) { first, _ in first }
        case .foreign: return Double.nan
        case .null, .bool, .string: return self
        }
    }
}
