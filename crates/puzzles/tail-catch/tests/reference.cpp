// Tail Catch, with a switch for each of its mistakes.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <utility>
#include <vector>

#include "reference.h"

const bool FULL_LOOP_STANDS_STILL = mistake("full-loop-stands-still");
const bool TAIL_TAKEN_AS_SECOND = mistake("tail-taken-as-second");
const bool PLACE_COUNTED_THROUGH_TAIL = mistake("place-counted-through-tail");
const bool FAR_SIDES_NOT_REVERSED = mistake("far-sides-not-reversed");
const bool FAR_SIDES_OFF_BY_ONE = mistake("far-sides-off-by-one");
const bool SIDES_OF_N_MINUS_ONE = mistake("sides-of-n-minus-one");
const bool BALL_CYCLE_NOT_REPEATED = mistake("ball-cycle-not-repeated");
const bool LAST_BALL_OF_CYCLE_LOST = mistake("last-ball-of-cycle-lost");

using Cell = std::pair<int, int>;
using Team = std::deque<Cell>;
enum { EMPTY, HEAD, MIDDLE, TAIL, TRACK };
const Cell NOWHERE = {-1, -1};
// Right, up, left and down: the ball's ways, in their order.
const Cell WAYS[4] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

int size, board[20][20];
std::vector<Team> teams;

int& at(Cell cell) { return board[cell.first][cell.second]; }

// A neighbour that holds the value, other than `except`.
Cell beside(Cell cell, int value, Cell except = NOWHERE) {
    for (auto [down, right] : WAYS) {
        Cell next = {cell.first + down, cell.second + right};
        if (next.first < 0 || next.first >= size || next.second < 0 || next.second >= size) continue;
        if (at(next) == value && next != except) return next;
    }
    return NOWHERE;
}

bool is_full(const Team& team) { return beside(team.front(), TRACK) == NOWHERE; }

void draw(const Team& team) {
    for (Cell cell : team) at(cell) = MIDDLE;
    at(team.front()) = HEAD;
    at(team.back()) = TAIL;
}

Team read_team(Cell head) {
    Team team = {head};
    for (Cell next = beside(head, MIDDLE); next != NOWHERE;) {
        Cell before = team.back();
        team.push_back(next);
        next = beside(next, MIDDLE, before);
    }
    team.push_back(beside(team.back(), TAIL));
    if (TAIL_TAKEN_AS_SECOND && is_full(team)) std::reverse(team.begin() + 1, team.end());
    return team;
}

void move(Team& team) {
    if (FULL_LOOP_STANDS_STILL && is_full(team)) return;
    at(team.back()) = TRACK;
    team.pop_back();
    team.push_front(beside(team.front(), TRACK));
    draw(team);
}

int hit(Cell cell) {
    for (Team& team : teams) {
        auto person = std::find(team.begin(), team.end(), cell);
        if (person == team.end()) continue;
        int ahead = person - team.begin();
        if (PLACE_COUNTED_THROUGH_TAIL && is_full(team)) {
            ahead = std::min<int>(ahead, team.size() - ahead);
        }
        std::reverse(team.begin(), team.end());
        draw(team);
        return (ahead + 1) * (ahead + 1);
    }
    std::abort();
}

int throw_ball(int round) {
    if (BALL_CYCLE_NOT_REPEATED && round >= 4 * size) return 0;
    if (LAST_BALL_OF_CYCLE_LOST && (round + 1) % (4 * size) == 0) return 0;
    int length = SIDES_OF_N_MINUS_ONE ? size - 1 : size;
    int side = round / length % 4, line = round % length, last = size - 1;
    if (side >= 2 && !FAR_SIDES_NOT_REVERSED) line = last - line + FAR_SIDES_OFF_BY_ONE;
    if (line == size) std::abort();
    const Cell starts[4] = {{line, 0}, {last, line}, {line, last}, {0, line}};
    Cell cell = starts[side];
    for (int step = 0; step < size; step++) {
        if (at(cell) != EMPTY && at(cell) != TRACK) return hit(cell);
        cell = {cell.first + WAYS[side].first, cell.second + WAYS[side].second};
    }
    return 0;
}

int main() {
    int count, rounds;
    if (std::scanf("%d %d %d", &size, &count, &rounds) != 3) return 1;
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            if (std::scanf("%d", &board[row][col]) != 1) return 1;
        }
    }
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            if (board[row][col] == HEAD) teams.push_back(read_team({row, col}));
        }
    }
    long long score = 0;
    for (int round = 0; round < rounds; round++) {
        for (Team& team : teams) move(team);
        score += throw_ball(round);
    }
    std::printf("%lld\n", score);
}
