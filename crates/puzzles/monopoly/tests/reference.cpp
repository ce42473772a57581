// Monopoly, with a switch for each of its mistakes. monopoly-codetree includes this file.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

#ifndef LAST_TURN
#define LAST_TURN 1000
#endif

const bool STOPS_A_TURN_EARLY = mistake("stops-a-turn-early");
const bool RUNS_A_TURN_LATE = mistake("runs-a-turn-late");
const bool THREE_WAY_SURVIVOR = mistake("three-way-survivor");
const bool FACING_NEVER_UPDATED = mistake("facing-never-updated");
const bool NO_INITIAL_MARK = mistake("no-initial-mark");
const bool AGES_BEFORE_MOVING = mistake("ages-before-moving");
const bool AGES_AFTER_MARKING = mistake("ages-after-marking");
const bool MARK_LASTS_TOO_LONG = mistake("mark-lasts-too-long");
const bool ONE_PASS_CHOICE = mistake("one-pass-choice");
const bool OWN_LAST_CANDIDATE = mistake("own-last-candidate");
const bool OWN_ONLY_PREVIOUS = mistake("own-only-previous");
const bool OWN_NOT_REFRESHED = mistake("own-not-refreshed");
const bool LOSER_OWNS_CELL = mistake("loser-owns-cell");
const bool DEAD_MARKS_ERASED = mistake("dead-marks-erased");
const bool MARK_WHILE_MOVING = mistake("mark-while-moving");
const bool LARGER_WINS = mistake("larger-wins");

// A cell is row * WIDTH + column. Rows and columns count from 1, and all around them is EDGE.
const int WIDTH = 22, CELLS = WIDTH * WIDTH;
const int STEP[] = {-WIDTH, WIDTH, -1, 1};
const int OPPOSITE[] = {1, 0, 3, 2};
const int NOBODY = 0, EDGE = -1, NO_MOVE = -1;

struct Mark {
    int owner = EDGE, turns_left = 0;
};

struct Player {
    int number, cell, facing;
    int priorities[4][4];
    bool is_out = false;
};

int mark_turns;
Mark marks[CELLS];
std::vector<Player> players;  // those still in the game, by number

void leave_mark(const Player& player) { marks[player.cell] = {player.number, mark_turns}; }

void age_marks() {
    for (Mark& mark : marks) {
        if (mark.turns_left > 0 && --mark.turns_left == 0) mark.owner = NOBODY;
    }
}

int choose_direction(const Player& player) {
    int own = NO_MOVE;
    for (int direction : player.priorities[player.facing]) {
        int owner = marks[player.cell + STEP[direction]].owner;
        if (owner == NOBODY) return direction;
        if (owner != player.number) continue;
        if (ONE_PASS_CHOICE) return direction;
        if (own == NO_MOVE || OWN_LAST_CANDIDATE) own = direction;
    }
    return OWN_ONLY_PREVIOUS ? OPPOSITE[player.facing] : own;
}

void move_players() {
    for (Player& player : players) {
        int direction = choose_direction(player);
        if (direction != NO_MOVE) {
            player.cell += STEP[direction];
            if (!FACING_NEVER_UPDATED) player.facing = direction;
        }
        if (MARK_WHILE_MOVING) leave_mark(player);
    }
}

void knock_out(Player& player) {
    player.is_out = true;
    if (!DEAD_MARKS_ERASED) return;
    for (Mark& mark : marks) {
        if (mark.owner == player.number) mark = {NOBODY, 0};
    }
}

void settle_cell(const std::vector<Player*>& crowd) {
    Player* winner = LARGER_WINS ? crowd.back() : crowd.front();
    for (Player* player : crowd) {
        if (player != winner && (!THREE_WAY_SURVIVOR || player == crowd.back())) knock_out(*player);
    }
    if (OWN_NOT_REFRESHED && marks[winner->cell].owner != NOBODY) return;
    leave_mark(LOSER_OWNS_CELL ? *crowd.back() : *winner);
}

void settle_cells() {
    static std::vector<Player*> crowds[CELLS];
    for (Player& player : players) crowds[player.cell].push_back(&player);
    for (auto& crowd : crowds) {
        if (!crowd.empty()) settle_cell(crowd);
        crowd.clear();
    }
    std::vector<Player> survivors;
    for (const Player& player : players) {
        if (!player.is_out) survivors.push_back(player);
    }
    players = survivors;
}

int play() {
    int last_turn = LAST_TURN - STOPS_A_TURN_EARLY + RUNS_A_TURN_LATE;
    for (int turn = 1; turn <= last_turn; turn++) {
        if (AGES_BEFORE_MOVING) age_marks();
        move_players();
        if (!AGES_BEFORE_MOVING && !AGES_AFTER_MARKING) age_marks();
        settle_cells();
        if (AGES_AFTER_MARKING) age_marks();
        if (players.size() == 1 && players[0].number == 1) return turn;
    }
    return -1;
}

int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) std::abort();
    return number;
}

int main() {
    int side = read_number();
    players.resize(read_number());
    mark_turns = read_number() + MARK_LASTS_TOO_LONG;
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            int cell = row * WIDTH + col, number = read_number();
            marks[cell].owner = NOBODY;
            if (number == NOBODY) continue;
            Player& player = players[number - 1];
            player.number = number;
            player.cell = cell;
            if (!NO_INITIAL_MARK) leave_mark(player);
        }
    }
    for (Player& player : players) player.facing = read_number() - 1;
    for (Player& player : players) {
        for (auto& order : player.priorities) {
            for (int& direction : order) direction = read_number() - 1;
        }
    }
    std::printf("%d\n", play());
}
