// Prints results and reads arguments in passglot's encoding. The work is done in printer.cpp, so
// that each candidate compiles as little of it as can be.
#ifndef PASSGLOT_PRINTER
#define PASSGLOT_PRINTER
#include <assert.h>
#include <bits/stdc++.h>

#include "channel.hpp"

namespace passglot {

void put_count(char tag, unsigned long count);
void put_null();
void end_line();
void put(bool value);
void put(long value);
void put(double value);
void put(const std::string& value);
void put(const std::any& value);
template <class T> void put(const std::optional<T>& value);
template <class T> void put(const std::vector<T>& items);
template <class... T> void put(const std::tuple<T...>& items);
template <class K, class V> void put(const std::map<K, V>& entries);

template <class T> void put(const std::optional<T>& value) {
    value ? put(*value) : put_null();
}
template <class T> void put(const std::vector<T>& items) {
    put_count('l', items.size());
    for (unsigned long i = 0; i < items.size(); i++) put(items[i]);
}
template <class... T> void put(const std::tuple<T...>& items) {
    put_count('l', sizeof...(T));
    std::apply([](const T&... item) { (put(item), ...); }, items);
}
template <class K, class V> void put(const std::map<K, V>& entries) {
    put_count('m', entries.size());
    for (const auto& entry : entries) put(entry.first), put(entry.second);
}
template <class T> void emit(const T& value) {
    put(value);
    end_line();
}

long open_cases();
long read_count();
bool skip_null();
void read(bool& value);
void read(long& value);
void read(double& value);
void read(std::string& value);
void read(std::any& value);
template <class T> void read(std::optional<T>& value);
template <class T> void read(std::vector<T>& items);
template <class... T> void read(std::tuple<T...>& items);
template <class K, class V> void read(std::map<K, V>& entries);

template <class T> T next() {
    T value;
    read(value);
    return value;
}
template <class T> void read(std::optional<T>& value) {
    if (!skip_null()) value = next<T>();
}
template <class T> void read(std::vector<T>& items) {
    for (long left = read_count(); left > 0; left--) items.push_back(next<T>());
}
template <class... T> void read(std::tuple<T...>& items) {
    read_count();
    std::apply([](T&... item) { (read(item), ...); }, items);
}
template <class K, class V> void read(std::map<K, V>& entries) {
    for (long left = read_count(); left > 0; left--) read(entries[next<K>()]);
}

}
#endif
