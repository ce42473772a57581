// Maze Runner, with a switch for each of its mistakes.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "reference.h"

const bool EMPTY_MAZE_CRASHES = mistake("empty-maze-crashes");
const bool LAST_SQUARE_TURNS_AGAIN = mistake("last-square-turns-again");
const bool ONE_RUNNER_PER_CELL_TURNS = mistake("one-runner-per-cell-turns");
const bool SQUARE_FROM_ONE_RUNNER = mistake("square-from-one-runner");
const bool SQUARES_MISS_LAST_COLUMN = mistake("squares-miss-last-column");
const bool SHARED_START_COUNTS_ONCE = mistake("shared-start-counts-once");
const bool SIDE_FROM_WALKING_DISTANCE = mistake("side-from-walking-distance");
const bool TWO_STEPS_IN_A_SECOND = mistake("two-steps-in-a-second");
const bool NO_SIDESTEP_AT_WALL = mistake("no-sidestep-at-wall");
const bool MOVED_RUNNER_MOVES_AGAIN = mistake("moved-runner-moves-again");
const bool EXIT_COUNTED_FROM_ZERO = mistake("exit-counted-from-zero");

// Row and column, from 1.
using Cell = std::pair<int, int>;

// A side of 0 stands for no square.
struct Square {
    int top = 0, left = 0, side = 0;

    bool holds(Cell cell) const {
        auto [row, col] = cell;
        return top <= row && row < top + side && left <= col && col < left + side;
    }

    Cell turned(Cell cell) const {
        if (!holds(cell)) return cell;
        return {top + cell.second - left, left + side - 1 - (cell.first - top)};
    }
};

int size, steps, wall[11][11];
std::vector<Cell> runners;
Cell way_out;

bool step(Cell& runner, int down, int right) {
    Cell next = {runner.first + down, runner.second + right};
    if (next == runner || wall[next.first][next.second] > 0) return false;
    runner = next;
    steps++;
    return true;
}

void walk(Cell& runner) {
    Cell before = runner;
    int down = std::clamp(way_out.first - runner.first, -1, 1);
    int right = std::clamp(way_out.second - runner.second, -1, 1);
    if (NO_SIDESTEP_AT_WALL && down != 0) right = 0;
    if (!step(runner, down, 0) || TWO_STEPS_IN_A_SECOND) step(runner, 0, right);
    if (MOVED_RUNNER_MOVES_AGAIN && runner > before) walk(runner);
}

Square choose_square() {
    std::vector<Cell> considered = runners;
    std::pair<int, Cell> nearest = {99, {}};
    int least_walk = 99;
    for (Cell runner : runners) {
        int rows = std::abs(runner.first - way_out.first);
        int cols = std::abs(runner.second - way_out.second);
        nearest = std::min(nearest, {std::max(rows, cols), runner});
        least_walk = std::min(least_walk, rows + cols);
    }
    if (SQUARE_FROM_ONE_RUNNER) considered = {nearest.second};
    int last_col = SQUARES_MISS_LAST_COLUMN ? size - 1 : size;
    for (int side = SIDE_FROM_WALKING_DISTANCE ? least_walk + 1 : 2; side <= size; side++) {
        for (int top = 1; top + side - 1 <= size; top++) {
            for (int left = 1; left + side - 1 <= last_col; left++) {
                Square square = {top, left, side};
                if (!square.holds(way_out)) continue;
                for (Cell runner : considered) {
                    if (square.holds(runner)) return square;
                }
            }
        }
    }
    return {};
}

void turn(Square square) {
    int before[11][11];
    std::memcpy(before, wall, sizeof wall);
    for (int row = square.top; row < square.top + square.side; row++) {
        for (int col = square.left; col < square.left + square.side; col++) {
            auto [to_row, to_col] = square.turned({row, col});
            wall[to_row][to_col] = std::max(before[row][col] - 1, 0);
        }
    }
    way_out = square.turned(way_out);
    bool was_carried[11][11] = {};
    for (Cell& runner : runners) {
        bool is_second = std::exchange(was_carried[runner.first][runner.second], true);
        if (!(ONE_RUNNER_PER_CELL_TURNS && is_second)) runner = square.turned(runner);
    }
}

int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) std::abort();
    return number;
}

int main() {
    size = read_number();
    int count = read_number(), seconds = read_number();
    for (int row = 1; row <= size; row++) {
        for (int col = 1; col <= size; col++) wall[row][col] = read_number();
    }
    while (count--) {
        Cell start = {read_number(), read_number()};
        bool is_shared = std::count(runners.begin(), runners.end(), start) > 0;
        if (!(SHARED_START_COUNTS_ONCE && is_shared)) runners.push_back(start);
    }
    way_out = {read_number(), read_number()};

    Square square;
    while (seconds--) {
        for (Cell& runner : runners) walk(runner);
        runners.erase(std::remove(runners.begin(), runners.end(), way_out), runners.end());
        if (runners.empty()) {
            if (EMPTY_MAZE_CRASHES) std::abort();
            if (LAST_SQUARE_TURNS_AGAIN) turn(square);
            break;
        }
        square = choose_square();
        turn(square);
    }
    int less = EXIT_COUNTED_FROM_ZERO ? 1 : 0;
    std::printf("%d\n%d %d\n", steps, way_out.first - less, way_out.second - less);
}
