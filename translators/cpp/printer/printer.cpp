#include "printer.hpp"

// Through the raw call, because a candidate's own `write` would take the library's place.
#include <sys/syscall.h>
#include <unistd.h>

namespace passglot {
namespace {

const int RESULTS = 3;
std::string line;
std::istringstream words;

void put_hex(char tag, const std::string& text) {
    line += tag;
    for (unsigned char byte : text) {
        line += "0123456789abcdef"[byte / 16];
        line += "0123456789abcdef"[byte % 16];
    }
    line += ' ';
}

// An answer may keep any of these in a `std::any`. `As` is the type that it is printed as.
template <class Held, class As = Held> bool put_held(const std::any& value) {
    if (auto* one = std::any_cast<Held>(&value)) return put(As(*one)), true;
    if (auto* many = std::any_cast<std::vector<Held>>(&value))
        return put(std::vector<As>(many->begin(), many->end())), true;
    if (auto* entries = std::any_cast<std::map<std::string, Held>>(&value))
        return put(std::map<std::string, As>(entries->begin(), entries->end())), true;
    return false;
}

char next_tag() { return (words >> std::ws).peek(); }

std::string next_payload() {
    std::string word;
    words >> word;
    return word.substr(1);
}

}

void print(const char* text) {
    std::string whole = std::string(text) + '\n';
    syscall(SYS_write, RESULTS, whole.data(), whole.size());
}
void fail(const char* assertion) { std::fprintf(stderr, "Assertion failed: %s\n", assertion); }
void end_line() { print(std::exchange(line, "").c_str()); }

void put_count(char tag, unsigned long count) { line += tag + std::to_string(count) + ' '; }
void put_null() { line += "n "; }
void put(bool value) { line += value ? "b1 " : "b0 "; }
void put(long value) { line += 'i' + std::to_string(value) + ' '; }
void put(double value) {
    char text[40] = "f";
    line.append(text, std::to_chars(text + 1, std::end(text), value).ptr) += ' ';
}
void put(const std::string& value) { put_hex('s', value); }
void put(const std::any& value) {
    if (!value.has_value() || value.type() == typeid(std::nullopt_t)) return put_null();
    if (put_held<bool>(value) || put_held<long>(value) || put_held<int, long>(value) ||
        put_held<long long, long>(value) || put_held<unsigned long, long>(value) ||
        put_held<double>(value) || put_held<float, double>(value) || put_held<std::string>(value) ||
        put_held<const char*, std::string>(value) || put_held<std::any>(value))
        return;
    put_hex('o', value.type().name());
}

long open_cases() {
    std::ostringstream text;
    text << std::ifstream("arguments.txt").rdbuf();
    words.str(text.str());
    return read_count();
}
long read_count() { return std::stol(next_payload()); }
bool skip_null() { return next_tag() == 'n' && next_payload().empty(); }
void read(bool& value) { value = next_payload() == "1"; }
void read(long& value) { value = read_count(); }
void read(double& value) { value = std::strtod(next_payload().c_str(), nullptr); }
void read(std::string& value) {
    std::string hex = next_payload();
    for (size_t i = 0; i < hex.size(); i += 2) value += char(std::stoi(hex.substr(i, 2), nullptr, 16));
}
void read(std::any& value) {
    switch (next_tag()) {
        case 'b': value = next<bool>(); break;
        case 'i': value = next<long>(); break;
        case 'f': value = next<double>(); break;
        case 's': value = next<std::string>(); break;
        case 'l': value = next<std::vector<std::any>>(); break;
        case 'm': value = next<std::map<std::string, std::any>>(); break;
        default: skip_null();
    }
}

}
