/// A result, copied out of its own type so that no `==` of a candidate's is asked.
enum Value: Hashable {
    case null
    case bool(Bool)
    case int(Int)
    case float(Double)
    case string(String)
    case list([Value])
    case map([Value: Value])
    case foreign(typeName: String)

    /// Published prompts spell a union as one of these enumerations.
    private static let unions = ["Swift.Result<", "main.Value"]

    init(_ value: Any) {
        // A cast alone would also look inside optionals and `AnyHashable`.
        switch type(of: value) {
        case is Bool.Type: self = .bool(value as! Bool)
        case is Int.Type: self = .int(value as! Int)
        case is Double.Type: self = .float(value as! Double)
        case is String.Type: self = .string(value as! String)
        case is AnyHashable.Type: self.init((value as! AnyHashable).base)
        case is Substring.Type, is Character.Type: self = .string("\(value)")
        default: self.init(container: value)
        }
    }

    private init(container: Any) {
        let name = String(reflecting: type(of: container))
        let isUnion = Self.unions.contains { name.hasPrefix($0) }
        guard isUnion || name.hasPrefix("Swift.") || name.hasPrefix("(") else {
            self = .foreign(typeName: name)
            return
        }
        let mirror = Mirror(reflecting: container)
        let parts = mirror.children.map { Value($0.value) }
        switch mirror.displayStyle {
        case .optional:
            self = parts.first ?? .null
        case .collection, .set, .tuple:
            self = .list(parts)
        case .dictionary:
            self = .map(Dictionary(parts.map { ($0.items[0], $0.items[1]) }) { first, _ in first })
        case .enum where isUnion && parts.count == 1:
            self = .map([.string(mirror.children.first?.label ?? ""): parts[0]])
        default:
            self = .foreign(typeName: name)
        }
    }

    private var items: [Value] {
        if case .list(let items) = self { return items }
        return []
    }
}
