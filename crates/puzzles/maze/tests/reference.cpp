// Maaaaaaaaaze, with a switch for each of its mistakes. Every plate may turn, so it is enough to
// enter at the top plate's first cell and to leave at the bottom plate's last.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool SMALL_INFINITY = mistake("small-infinity");
const bool ORDER_KEPT = mistake("order-kept");
const bool PLATES_REUSED = mistake("plates-reused");
const bool NEVER_ROTATES = mistake("never-rotates");
const bool THREE_ROTATIONS = mistake("three-rotations");
const bool TOP_NEVER_TURNS = mistake("top-never-turns");
const bool FLIPS_PLATES = mistake("flips-plates");
const bool CORNER_NOT_CHECKED = mistake("corner-not-checked");
const bool NEVER_GOES_BACK_UP = mistake("never-goes-back-up");
const bool WALLS_INVERTED = mistake("walls-inverted");
const bool VISITED_NOT_CLEARED = mistake("visited-not-cleared");
const bool WRONG_AXIS = mistake("wrong-axis");

const int SIDE = 5, LAST = SIDE - 1;
const int SHORTEST = 3 * LAST;
const int NO_ROUTE = SMALL_INFINITY ? 60 : 125;

// A set of a plate's cells, one bit each. A spare bit after each row keeps steps from wrapping.
using Plate = unsigned;
using Cube = std::array<Plate, SIDE>;
const int ROW_BITS = SIDE + 1;

constexpr Plate cell(int row, int col) { return 1u << (row * ROW_BITS + col); }

const Plate ENTRANCE = cell(0, 0), EXIT = cell(LAST, LAST);

std::vector<Plate> positions[SIDE];  // the ways in which each plate may lie
int order[SIDE];
Cube cube, visited;
int best = NO_ROUTE;

Plate turned_clockwise(Plate plate) {
    Plate turned = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            if (plate & cell(LAST - col, row)) turned |= cell(row, col);
        }
    }
    return turned;
}

Plate transposed(Plate plate) {
    Plate mirrored = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            if (plate & cell(col, row)) mirrored |= cell(row, col);
        }
    }
    return mirrored;
}

std::vector<Plate> positions_of(Plate plate) {
    std::vector<Plate> all;
    int turns = NEVER_ROTATES ? 1 : THREE_ROTATIONS ? 3 : 4;
    for (int turn = 0; turn < turns; turn++, plate = turned_clockwise(plate)) {
        all.push_back(plate);
        if (FLIPS_PLATES) all.push_back(transposed(plate));
    }
    return all;
}

// A breadth-first search that takes all the cells at one distance at a time.
void search() {
    if (!VISITED_NOT_CLEARED) visited = {};
    Cube frontier = {ENTRANCE};
    visited[0] |= ENTRANCE;
    for (int moves = 1, is_growing = true; is_growing; moves++) {
        Cube next;
        is_growing = false;
        for (int level = 0; level < SIDE; level++) {
            Plate here = frontier[level];
            Plate reached = here << 1 | here >> 1 | here << ROW_BITS | here >> ROW_BITS;
            if (level > 0) reached |= frontier[level - 1];
            if (level < LAST && !NEVER_GOES_BACK_UP) reached |= frontier[level + 1];
            next[level] = reached & cube[level] & ~visited[level];
            visited[level] |= next[level];
            if (next[level]) is_growing = true;
        }
        if (next[LAST] & EXIT && moves < best) best = moves;
        frontier = next;
    }
}

// Lays the plates from the bottom up.
void try_turns(int level) {
    if (level < 0) return search();
    for (Plate plate : positions[order[level]]) {
        if (level == 0 && CORNER_NOT_CHECKED) plate |= ENTRANCE;
        cube[level] = plate;
        bool has_way_in = level > 0 || plate & ENTRANCE;
        // Searches that fail leave cells visited too, so that mistake must not skip them.
        bool has_way_on = level == LAST ? plate & EXIT
                                        : plate & cube[level + 1] || VISITED_NOT_CLEARED;
        if (has_way_in && has_way_on && best > SHORTEST) try_turns(level - 1);
        if (level == 0 && TOP_NEVER_TURNS) break;
    }
}

void try_orders(int level, unsigned used) {
    if (level == SIDE) return try_turns(LAST);
    for (int plate = 0; plate < SIDE; plate++) {
        if (used >> plate & 1 && !PLATES_REUSED) continue;
        if (ORDER_KEPT && plate != level) continue;
        order[level] = plate;
        try_orders(level + 1, used | 1u << plate);
    }
}

int main() {
    Cube plates = {};
    for (int plate = 0; plate < SIDE; plate++) {
        for (int row = 0; row < SIDE; row++) {
            for (int col = 0; col < SIDE; col++) {
                int value;
                if (std::scanf("%d", &value) != 1) std::abort();
                if (value != (WALLS_INVERTED ? 0 : 1)) continue;
                if (WRONG_AXIS) {
                    plates[row] |= cell(plate, col);
                } else {
                    plates[plate] |= cell(row, col);
                }
            }
        }
    }
    for (int plate = 0; plate < SIDE; plate++) positions[plate] = positions_of(plates[plate]);
    try_orders(0, 0);
    std::printf("%d\n", best == NO_ROUTE ? -1 : best);
}
