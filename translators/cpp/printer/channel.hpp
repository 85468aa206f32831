// What published tests need. It includes nothing, so it makes no name of the library visible.
#ifndef PASSGLOT_CHANNEL
#define PASSGLOT_CHANNEL
namespace passglot {
struct Nothing {};
bool operator==(Nothing, Nothing);
void print(const char* line);
void fail(const char* assertion);
}
#endif
