// A GCC plugin for `#pragma passglot instantiate`. GCC leaves templates to the end of a program, so
// each user of a precompiled header would instantiate that header's again. This does them at once.
struct cpp_reader;
void c_register_pragma(const char* space, const char* name, void (*handler)(cpp_reader*));
void instantiate_pending_templates(int retries);
extern int at_eof;

static void instantiate(cpp_reader*) {
    at_eof = 1;
    instantiate_pending_templates(0);
    at_eof = 0;
}

extern "C" {
int plugin_is_GPL_compatible;

int plugin_init(void*, void*) {
    c_register_pragma("passglot", "instantiate", instantiate);
    return 0;
}
}
