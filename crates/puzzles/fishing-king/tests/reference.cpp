// Fishing King, with a switch for each of its mistakes.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool MOD_PRECEDENCE = mistake("mod-precedence");
const bool WINNER_KEEPS_LOSERS_DIRECTION = mistake("winner-keeps-losers-direction");
const bool WRONG_AXIS_PERIOD = mistake("wrong-axis-period");
const bool DIRECTION_NOT_SAVED = mistake("direction-not-saved");
const bool TURN_COSTS_A_STEP = mistake("turn-costs-a-step");
const bool LEFT_RIGHT_SWAPPED = mistake("left-right-swapped");
const bool MOVES_BEFORE_CATCHING = mistake("moves-before-catching");
const bool WHOLE_COLUMN_CAUGHT = mistake("whole-column-caught");
const bool FIRST_LISTED_CAUGHT = mistake("first-listed-caught");
const bool LAST_ARRIVAL_WINS = mistake("last-arrival-wins");
const bool ONE_BOUNCE_ONLY = mistake("one-bounce-only");
const bool MOVES_IN_PLACE = mistake("moves-in-place");
const bool THREE_WAY_SURVIVOR = mistake("three-way-survivor");
const bool ERASES_WHILE_LOOPING = mistake("erases-while-looping");
const bool EMPTY_COLUMN = mistake("empty-column");

struct Heading {
    bool is_vertical;
    int sign;
};

struct Shark {
    int row, col, speed;
    Heading heading;
    int size;
    bool is_gone = false, has_moved = false;
};

int rows, cols;
std::vector<Shark> sharks;  // in the input's order

int cell_of(const Shark& shark) { return shark.row * cols + shark.col; }

void remove_the_gone() {
    std::vector<Shark> rest;
    for (size_t index = 0; index < sharks.size(); index++) {
        if (!sharks[index].is_gone) {
            rest.push_back(sharks[index]);
        } else if (ERASES_WHILE_LOOPING && ++index < sharks.size()) {
            // The next shark slides into the erased one's place, and the loop steps over it.
            rest.push_back(sharks[index]);
            rest.back().is_gone = false;
        }
    }
    sharks = rest;
}

int fish(int col) {
    std::vector<int> column;
    for (size_t index = 0; index < sharks.size(); index++) {
        if (sharks[index].col == col) column.push_back(index);
    }
    if (column.empty() && !EMPTY_COLUMN) return 0;
    int nearest = column.at(0);
    for (int index : column) {
        if (sharks[index].row < sharks[nearest].row && !FIRST_LISTED_CAUGHT) nearest = index;
    }
    if (!WHOLE_COLUMN_CAUGHT) column = {nearest};
    int caught = 0;
    for (; !column.empty(); column.pop_back()) {
        caught += sharks[column.back()].size;
        sharks.erase(sharks.begin() + column.back());
    }
    return caught;
}

int steps_to_swim(int speed, int length) {
    if (MOD_PRECEDENCE) return speed % (length - 1) * 2;
    if (WRONG_AXIS_PERIOD) return speed % ((rows - 1) * 2);
    if (TURN_COSTS_A_STEP || ONE_BOUNCE_ONLY) return speed;
    return speed % ((length - 1) * 2);
}

void swim(Shark& shark) {
    int& place = shark.heading.is_vertical ? shark.row : shark.col;
    int length = shark.heading.is_vertical ? rows : cols;
    int sign = shark.heading.sign;
    place += sign * steps_to_swim(shark.speed, length);
    while (place < 0 || place >= length) {
        place = place < 0 ? -place : 2 * (length - 1) - place;
        if (TURN_COSTS_A_STEP) place += sign;
        sign = -sign;
        if (ONE_BOUNCE_ONLY) break;
    }
    if (place < 0 || place >= length) std::abort();
    if (!DIRECTION_NOT_SAVED) shark.heading.sign = sign;
}

// Puts a shark on a cell. If the cell is taken, one of the two is eaten.
void arrive(Shark*& resident, Shark& shark) {
    if (resident && resident->size > shark.size && !LAST_ARRIVAL_WINS) {
        shark.is_gone = true;
        return;
    }
    if (resident) {
        resident->is_gone = true;
        if (WINNER_KEEPS_LOSERS_DIRECTION) shark.heading = resident->heading;
    }
    resident = &shark;
}

// Each cell loses one shark at most, as if no more than two could meet.
void eat_only_the_smallest() {
    std::vector<Shark*> smallest(rows * cols);
    std::vector<int> crowd(rows * cols);
    for (Shark& shark : sharks) {
        int cell = cell_of(shark);
        if (crowd[cell]++ == 0 || shark.size < smallest[cell]->size) smallest[cell] = &shark;
    }
    for (int cell = 0; cell < rows * cols; cell++) {
        if (crowd[cell] > 1) smallest[cell]->is_gone = true;
    }
}

void move_on_one_board() {
    std::vector<Shark*> board(rows * cols);
    for (Shark& shark : sharks) {
        board[cell_of(shark)] = &shark;
        shark.has_moved = false;
    }
    for (Shark*& resident : board) {
        if (!resident || resident->has_moved) continue;
        Shark& shark = *resident;
        resident = nullptr;
        swim(shark);
        shark.has_moved = true;
        arrive(board[cell_of(shark)], shark);
    }
}

void move_to_a_new_board() {
    std::vector<std::vector<Shark*>> old_board(rows * cols);
    for (Shark& shark : sharks) old_board[cell_of(shark)].push_back(&shark);
    std::vector<Shark*> new_board(rows * cols);
    for (const auto& cell : old_board) {
        for (Shark* shark : cell) {
            swim(*shark);
            arrive(new_board[cell_of(*shark)], *shark);
        }
    }
}

void move_all() {
    if (MOVES_IN_PLACE) {
        move_on_one_board();
    } else if (THREE_WAY_SURVIVOR) {
        for (Shark& shark : sharks) swim(shark);
        eat_only_the_smallest();
    } else {
        move_to_a_new_board();
    }
    remove_the_gone();
}

int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) std::abort();
    return number;
}

int main() {
    const int RIGHT = LEFT_RIGHT_SWAPPED ? -1 : 1;
    const Heading HEADINGS[] = {{true, -1}, {true, 1}, {false, RIGHT}, {false, -RIGHT}};
    rows = read_number();
    cols = read_number();
    sharks.resize(read_number());
    for (Shark& shark : sharks) {
        shark.row = read_number() - 1;
        shark.col = read_number() - 1;
        shark.speed = read_number();
        shark.heading = HEADINGS[read_number() - 1];
        shark.size = read_number();
    }
    int total = 0;
    for (int col = 0; col < cols; col++) {
        if (MOVES_BEFORE_CATCHING) move_all();
        total += fish(col);
        if (!MOVES_BEFORE_CATCHING) move_all();
    }
    std::printf("%d\n", total);
}
