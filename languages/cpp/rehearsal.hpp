// Uses the templates that most programs do, so that the precompiled header holds them ready.
namespace passglot::rehearsal {

template <class T> void use_vector(std::vector<T> items, const T item) {
    std::vector<T> listed{item}, filled(1, item), sized(1), ranged(items.begin(), items.end());
    std::vector<T> empty, copied(items), moved(std::move(listed));
    items = copied;
    items = std::move(moved);
    items.push_back(item);
    items.push_back(T(item));
    items.insert(items.end(), copied.begin(), copied.end());
    items.insert(items.begin(), item);
    items.erase(items.begin(), items.end());
    items.reserve(items.size());
    items.pop_back();
    items.clear();
    for (const auto& each : items) items[0] = each;
    for (const auto& each : std::as_const(items)) items.back() = each;
    put_count(0, items.size());
}

template <class T> void use_ordered(std::vector<T> items, const T item) {
    use_vector(items, item);
    emit(items == items || items.empty());
    std::sort(items.begin(), items.end());
    std::reverse(items.begin(), items.end());
    emit(std::find(items.begin(), items.end(), item) != items.end());
    items[0] = *std::max_element(items.begin(), items.end());
    items[0] = *std::min_element(items.begin(), items.end());
}

template <class Map> void use_map(Map entries, const typename Map::value_type entry) {
    Map listed{entry}, copied(entries), empty;
    entries[entry.first] = entries[typename Map::key_type(entry.first)];
    emit(entries.find(entry.first) == entries.end() || entries.count(entry.first) || entries == listed);
    for (const auto& each : entries) emit(each.second);
}

template <class Set> void use_set(std::vector<typename Set::key_type> items) {
    Set listed{items[0]}, ranged(items.begin(), items.end()), empty;
    empty.insert(items[0]);
    emit(listed.find(items[0]) == listed.end() || listed.count(items[0]));
    items = decltype(items)(ranged.begin(), ranged.end());
}

template <class Key> void use_key(const Key key) {
    use_map<std::map<Key, long>>({}, {key, 0});
    use_map<std::unordered_map<Key, long>>({}, {key, 0});
    use_set<std::set<Key>>({});
    use_set<std::unordered_set<Key>>({});
}

inline void use_all(std::string text) {
    use_ordered<long>({}, {});
    use_ordered<float>({}, {});
    use_ordered<double>({}, {});
    use_ordered<std::string>({}, {});
    use_ordered<std::vector<long>>({}, {});
    use_ordered<std::tuple<long, long>>({}, std::make_tuple(0L, 0L));
    use_vector<std::any>({}, {});
    use_key<long>({});
    use_key<std::string>({});
    use_map<std::map<std::string, std::string>>({}, {});
    use_set<std::set<char>>({});
    std::sort(text.begin(), text.end());
    std::reverse(text.begin(), text.end());
    emit(std::string(text.rbegin(), text.rend()) + text + "" == "" + text || text == "");
    emit(std::optional<long>(0L));
    emit(std::tuple<std::vector<long>, std::vector<double>, std::vector<std::string>>());
}

}
#define PASSGLOT_REHEARSED
#pragma passglot instantiate
