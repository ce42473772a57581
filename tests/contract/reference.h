// For each puzzle's tests/reference.cpp: a solution that shares no code with the puzzle's crate,
// and that can be told to make any one of the puzzle's mistakes.
#pragma once

#include <cstdlib>
#include <cstring>

// Whether TURNWISE_MISTAKE names this mistake. Ask once, at the top of the file:
//     const bool SKIPS_LAST_ROW = mistake("skips-last-row");
inline bool mistake(const char* name) {
    const char* chosen = std::getenv("TURNWISE_MISTAKE");
    return chosen && std::strcmp(chosen, name) == 0;
}
