// Hide and Seek, with a switch for each of its mistakes.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool WAY_BACK_SHRINKS_EARLY = mistake("way-back-shrinks-early");
const bool LATE_TURN_AT_THE_ENDS = mistake("late-turn-at-the-ends");
const bool LATE_TURNS_ON_THE_WAY_BACK = mistake("late-turns-on-the-way-back");
const bool ONE_CATCH_PER_CELL = mistake("one-catch-per-cell");
const bool CAUGHT_HIDERS_STAY = mistake("caught-hiders-stay");
const bool OWN_CELL_NOT_SEEN = mistake("own-cell-not-seen");
const bool HIDER_WALKS_ONTO_SEEKER = mistake("hider-walks-onto-seeker");
const bool SIGHT_RUNS_OFF_BOARD = mistake("sight-runs-off-board");
const bool BOUNCE_TAKES_A_TURN = mistake("bounce-takes-a-turn");
const bool HIDER_UNDER_SEEKER_STAYS = mistake("hider-under-seeker-stays");

enum { UP, RIGHT, DOWN, LEFT };
const int ROW_STEP[] = {-1, 0, 1, 0}, COL_STEP[] = {0, 1, 0, -1};

struct Hider {
    int row, col, way;
    bool is_caught;
};

int side;
bool has_tree[99][99];
std::vector<Hider> hiders;

// The seeker, and how far it has got in its spiral.
int row, col, way = UP, leg_length = 1, steps_left = 1, legs_left = 2;
bool is_returning;

bool is_inside(int r, int c) { return 0 <= r && r < side && 0 <= c && c < side; }

void run(Hider& hider) {
    int distance = std::abs(hider.row - row) + std::abs(hider.col - col);
    if (distance > 3 || (HIDER_UNDER_SEEKER_STAYS && distance == 0)) return;
    if (!is_inside(hider.row + ROW_STEP[hider.way], hider.col + COL_STEP[hider.way])) {
        hider.way = (hider.way + 2) % 4;
        if (BOUNCE_TAKES_A_TURN) return;
    }
    int r = hider.row + ROW_STEP[hider.way], c = hider.col + COL_STEP[hider.way];
    if (r == row && c == col && !HIDER_WALKS_ONTO_SEEKER) return;
    hider.row = r, hider.col = c;
}

// Moves the seeker, and returns the way in which it looks.
int walk() {
    int came = way;
    bool came_back = is_returning;
    row += ROW_STEP[way], col += COL_STEP[way];
    bool at_corner = row == 0 && col == 0, at_centre = row == side / 2 && col == side / 2;
    if (at_corner) {
        is_returning = true, way = DOWN, steps_left = leg_length = side - 1;
        legs_left = WAY_BACK_SHRINKS_EARLY ? 2 : 3;
    } else if (at_centre) {
        is_returning = false, way = UP, steps_left = leg_length = 1, legs_left = 2;
    } else if (--steps_left == 0) {
        way = (way + (is_returning ? 3 : 1)) % 4;
        if (--legs_left == 0) legs_left = 2, leg_length += is_returning ? -1 : 1;
        steps_left = leg_length;
    }
    if (at_corner || at_centre) return LATE_TURN_AT_THE_ENDS ? came : way;
    return LATE_TURNS_ON_THE_WAY_BACK && came_back ? came : way;
}

int catch_on(int r, int c) {
    if (SIGHT_RUNS_OFF_BOARD) {
        if (r >= side || c >= side) std::abort();
        r = (r + side) % side, c = (c + side) % side;
    }
    if (!is_inside(r, c) || has_tree[r][c]) return 0;
    int caught = 0;
    for (Hider& hider : hiders) {
        if (hider.is_caught || hider.row != r || hider.col != c) continue;
        hider.is_caught = !CAUGHT_HIDERS_STAY;
        caught++;
        if (ONE_CATCH_PER_CELL) break;
    }
    return caught;
}

int main() {
    int hider_count, tree_count, turns;
    if (std::scanf("%d %d %d %d", &side, &hider_count, &tree_count, &turns) != 4) return 1;
    for (int i = 0, r, c, kind; i < hider_count; i++) {
        if (std::scanf("%d %d %d", &r, &c, &kind) != 3) return 1;
        hiders.push_back({r - 1, c - 1, kind == 1 ? RIGHT : DOWN, false});
    }
    for (int i = 0, r, c; i < tree_count; i++) {
        if (std::scanf("%d %d", &r, &c) != 2) return 1;
        has_tree[r - 1][c - 1] = true;
    }

    row = col = side / 2;
    int score = 0, nearest = OWN_CELL_NOT_SEEN ? 1 : 0;
    for (int turn = 1; turn <= turns; turn++) {
        for (Hider& hider : hiders) {
            if (!hider.is_caught) run(hider);
        }
        int gaze = walk();
        for (int ahead = nearest; ahead < nearest + 3; ahead++) {
            score += turn * catch_on(row + ahead * ROW_STEP[gaze], col + ahead * COL_STEP[gaze]);
        }
    }
    std::printf("%d\n", score);
}
