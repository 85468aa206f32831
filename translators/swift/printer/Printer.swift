// Otherwise the C library's names would be visible to a candidate that has not imported them.
@_implementationOnly import Glibc

private let results: Int32 = 3

/// Prints a result in passglot's encoding.
public func emit(_ result: Any) {
    report(encode(Value(result)))
}

public func report(_ line: String) {
    send(line, to: results)
}

func fail(_ message: String) -> Never {
    send(message, to: STDERR_FILENO)
    _exit(1)
}

private func send(_ line: String, to descriptor: Int32) {
    write(descriptor, line + "\n", line.utf8.count + 1)
}

private func encode(_ value: Value) -> String {
    switch value {
    case .null: return "n "
    case .bool(let truth): return truth ? "b1 " : "b0 "
    case .int(let number): return "i\(number) "
    case .float(let number): return "f\(number) "
    case .string(let text): return "s\(hex(text)) "
    case .foreign(let typeName): return "o\(hex(typeName)) "
    case .list(let items): return "l\(items.count) " + items.map(encode).joined()
    case .map(let entries):
        return "m\(entries.count) " + entries.map { encode($0.key) + encode($0.value) }.joined()
    }
}

private func hex(_ text: String) -> String {
    text.utf8.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
}
