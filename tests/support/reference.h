// For each puzzle's tests/reference.cpp: a solution that shares no code with the puzzle's crate,
// and that can be told to make any one of the puzzle's mistakes. A mistake that makes real programs
// crash or loop for ever must crash here, by abort() or at(), and never by undefined behaviour.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

// Whether TURNWISE_MISTAKE names this mistake. Ask once, at the top of the file:
//     const bool SKIPS_LAST_ROW = mistake("skips-last-row");
inline bool mistake(const char* name) {
    const char* chosen = std::getenv("TURNWISE_MISTAKE");
    return chosen && std::strcmp(chosen, name) == 0;
}

// Tells the benchmark the microseconds spent reading and solving, without the process's start.
inline struct Stopwatch {
    std::clock_t start = std::clock();
    ~Stopwatch() { std::fprintf(stderr, "%.0f\n", 1e6 * (std::clock() - start) / CLOCKS_PER_SEC); }
} stopwatch;
