// Rudolph's Rebellion, with a switch for each of its mistakes.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <tuple>
#include <vector>

#include "reference.h"

const bool SANTAS_MOVE_IN_INPUT_ORDER = mistake("santas-move-in-input-order");
const bool SHOVE_NOT_PASSED_ON = mistake("shove-not-passed-on");
const bool SHOVED_OFF_BUT_NOT_OUT = mistake("shoved-off-but-not-out");
const bool OUT_SANTAS_STILL_BLOCK = mistake("out-santas-still-block");
const bool HIGH_NUMBERS_NOT_SHOVED = mistake("high-numbers-not-shoved");
const bool BOUNCING_SANTA_SHOVES_HIMSELF = mistake("bouncing-santa-shoves-himself");
const bool BLOCKED_SANTA_STEPS_AWAY = mistake("blocked-santa-steps-away");
const bool DISTANCE_CAP_TOO_LOW = mistake("distance-cap-too-low");
const bool NO_STUN_IN_WAKING_TURN = mistake("no-stun-in-waking-turn");
const bool TARGET_TIE_BY_SMALLER_COLUMN = mistake("target-tie-by-smaller-column");
const bool TARGET_TIE_IGNORES_COLUMN = mistake("target-tie-ignores-column");
const bool SANTA_LIST_SIZED_BY_BOARD = mistake("santa-list-sized-by-board");

const int ROW_STEP[] = {-1, 0, 1, 0}, COL_STEP[] = {0, 1, 0, -1};

struct Santa {
    int row, col, score, wakes;
    bool out;
} santas[31];

int side, turns, count, rudolph_power, santa_power, rudolph_row, rudolph_col, turn;
int board[51][51];

bool inside(int row, int col) { return row >= 1 && row <= side && col >= 1 && col <= side; }

int sign(int value) { return (value > 0) - (value < 0); }

int distance(int row, int col) {
    return (row - rudolph_row) * (row - rudolph_row) + (col - rudolph_col) * (col - rudolph_col);
}

void put(int id, int row, int col) {
    santas[id].row = row;
    santas[id].col = col;
    board[row][col] = id;
}

// Where two Santas can share a cell, the board forgets one of them.
int listed_on(int row, int col) {
    for (int id = 1; id <= count; id++)
        if (!santas[id].out && santas[id].row == row && santas[id].col == col) return id;
    return 0;
}

void land(int id, int row, int col, int down, int right, bool shoved) {
    if (!inside(row, col)) {
        if (!(SHOVED_OFF_BUT_NOT_OUT && shoved)) santas[id].out = true;
        return;
    }
    int other = HIGH_NUMBERS_NOT_SHOVED ? listed_on(row, col) : board[row][col];
    if (SHOVE_NOT_PASSED_ON && shoved) other = 0;
    if (HIGH_NUMBERS_NOT_SHOVED && other >= side) other = 0;
    put(id, row, col);
    if (other) land(other, row + down, col + right, down, right, true);
}

void collide(int id, int power, int flight, int down, int right) {
    santas[id].score += power;
    santas[id].wakes = turn + 2;
    board[rudolph_row][rudolph_col] = 0;
    land(id, rudolph_row + down * flight, rudolph_col + right * flight, down, right, false);
}

bool move_rudolph() {
    int target = 0;
    std::tuple<int, int, int> best(INT_MAX, 0, 0);
    for (int id = 1; id <= count; id++) {
        const Santa& santa = santas[id];
        if (santa.out) continue;
        int col = TARGET_TIE_BY_SMALLER_COLUMN ? santa.col : -santa.col;
        if (TARGET_TIE_IGNORES_COLUMN) col = -id;
        auto key = std::make_tuple(distance(santa.row, santa.col), -santa.row, col);
        if (key < best) best = key, target = id;
    }
    if (!target) return false;
    if (DISTANCE_CAP_TOO_LOW && std::get<0>(best) >= side * side) std::abort();
    int down = sign(santas[target].row - rudolph_row);
    int right = sign(santas[target].col - rudolph_col);
    rudolph_row += down;
    rudolph_col += right;
    if ((down || right) && distance(santas[target].row, santas[target].col) == 0)
        collide(target, rudolph_power, rudolph_power, down, right);
    return true;
}

bool taken(int row, int col) {
    if (OUT_SANTAS_STILL_BLOCK)
        for (int id = 1; id <= count; id++)
            if (santas[id].row == row && santas[id].col == col) return true;
    return HIGH_NUMBERS_NOT_SHOVED ? listed_on(row, col) : board[row][col];
}

void move_santa(int id) {
    Santa& santa = santas[id];
    if (santa.out || turn < santa.wakes) return;
    int way = -1, best = BLOCKED_SANTA_STEPS_AWAY ? INT_MAX : distance(santa.row, santa.col);
    for (int next = 0; next < 4; next++) {
        int row = santa.row + ROW_STEP[next], col = santa.col + COL_STEP[next];
        if (inside(row, col) && !taken(row, col) && distance(row, col) < best)
            best = distance(row, col), way = next;
    }
    if (way < 0) return;
    board[santa.row][santa.col] = 0;
    put(id, santa.row + ROW_STEP[way], santa.col + COL_STEP[way]);
    if (best > 0) return;
    bool just_woke = santa.wakes == turn;
    int flight = BOUNCING_SANTA_SHOVES_HIMSELF ? std::max(santa_power, 2) : santa_power;
    collide(id, santa_power, flight, -ROW_STEP[way], -COL_STEP[way]);
    if (NO_STUN_IN_WAKING_TURN && just_woke) santa.wakes = 0;
}

int main() {
    std::scanf("%d %d %d %d %d", &side, &turns, &count, &rudolph_power, &santa_power);
    std::scanf("%d %d", &rudolph_row, &rudolph_col);
    if (SANTA_LIST_SIZED_BY_BOARD && count > side) std::abort();
    std::vector<int> order(count);
    for (int& id : order) {
        int row, col;
        std::scanf("%d %d %d", &id, &row, &col);
        put(id, row, col);
    }
    if (!SANTAS_MOVE_IN_INPUT_ORDER) std::sort(order.begin(), order.end());
    for (turn = 1; turn <= turns && move_rudolph(); turn++) {
        for (int id : order) move_santa(id);
        for (int id : order) santas[id].score += !santas[id].out;
    }
    for (int id = 1; id <= count; id++)
        std::printf("%d%c", santas[id].score, id < count ? ' ' : '\n');
}
