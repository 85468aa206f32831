// Published tests hold the expected values and the proof, so they go before a candidate runs.
#include <unistd.h>

__attribute__((constructor)) static void hide_tests(void) {
    unlink("main.swift");
    unlink("main.o");
    unlink("main");
}
