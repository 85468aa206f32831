@_implementationOnly import Glibc

/// Reads arguments in passglot's encoding.
public enum Reader {
    private static var words: ArraySlice<Substring> = []

    public static func openCases() -> Int {
        freopen("arguments.txt", "r", stdin)
        while let line = readLine() { words += line.split(separator: " ") }
        return int()
    }

    public static var isAtList: Bool { tag == "l" || tag == "t" }
    public static var isAtMap: Bool { tag == "m" }

    public static func bool() -> Bool { payload() == "1" }
    public static func int() -> Int { Int(payload())! }
    public static func double() -> Double { Double(payload())! }

    public static func string() -> String {
        let digits = payload().map { UInt8($0.hexDigitValue!) }
        let bytes = stride(from: 0, to: digits.count, by: 2).map { digits[$0] * 16 + digits[$0 + 1] }
        return String(decoding: bytes, as: UTF8.self)
    }

    public static func list<Item>(_ item: () -> Item) -> [Item] {
        (0..<int()).map { _ in item() }
    }

    public static func map<Key, Item>(_ entry: () -> (Key, Item)) -> [Key: Item] {
        Dictionary(uniqueKeysWithValues: list(entry))
    }

    public static func tuple<Whole>(_ whole: () -> Whole) -> Whole {
        words.removeFirst()
        return whole()
    }

    public static func optional<Item>(_ item: () -> Item) -> Item? {
        guard tag == "n" else { return item() }
        words.removeFirst()
        return nil
    }

    public static func any() -> AnyHashable {
        switch tag {
        case "b": return bool()
        case "i": return int()
        case "f": return double()
        case "s": return string()
        case "m": return map { (any(), any()) }
        case "n": return AnyHashable(optional(any))
        default: return list(any)
        }
    }

    private static var tag: Character? { words.first?.first }

    private static func payload() -> Substring { words.removeFirst().dropFirst() }
}
