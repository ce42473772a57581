// Blizzard, with a switch for each of its mistakes.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool LAST_RUN_SURVIVES = mistake("last-run-survives");
const bool LAST_GROUP_DROPPED = mistake("last-group-dropped");
const bool MERGE_MID_WAVE = mistake("merge-mid-wave");
const bool SKIP_AFTER_BLAST = mistake("skip-after-blast");
const bool STALE_TAIL = mistake("stale-tail");
const bool LAST_CELL_SKIPPED = mistake("last-cell-skipped");
const bool NO_CAPACITY_LIMIT = mistake("no-capacity-limit");
const bool CAPACITY_PAIR_SHORT = mistake("capacity-pair-short");
const bool THREE_EXPLODES = mistake("three-explodes");
const bool STRUCK_MARBLES_SCORE = mistake("struck-marbles-score");
const bool SCORE_RESET_EACH_SPELL = mistake("score-reset-each-spell");
const bool EMPTY_LINE_CRASH = mistake("empty-line-crash");
const bool LONE_MARBLE_CRASH = mistake("lone-marble-crash");
const bool STRIKE_PAST_END = mistake("strike-past-end");
const bool REGROUP_OVERFLOWS_ARRAY = mistake("regroup-overflows-array");

const int BLAST = THREE_EXPLODES ? 3 : 4;
const size_t SHORT_ARRAY = 2500;
// A line that is never cut would fill the memory. The program gives up here instead.
const size_t OUT_OF_MEMORY = 100000;

// The marbles' colours, from cell 1 outwards.
using Line = std::vector<int>;

struct Run {
    int colour, length;
};

int score = 0;

int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) std::abort();
    return number;
}

Line read_line(int side) {
    std::vector<std::vector<int>> grid(side, std::vector<int>(side));
    for (auto& row : grid) {
        for (int& cell : row) cell = read_number();
    }
    const int ROW_STEP[] = {0, 1, 0, -1}, COL_STEP[] = {-1, 0, 1, 0};
    Line line;
    int row = side / 2, col = side / 2;
    for (int leg = 0;; leg++) {
        for (int step = 0; step <= leg / 2; step++) {
            row += ROW_STEP[leg % 4];
            col += COL_STEP[leg % 4];
            if (col < 0) return line;
            if (grid[row][col]) line.push_back(grid[row][col]);
        }
    }
}

Line closed_up(const Line& line) {
    Line marbles;
    for (int colour : line) {
        if (colour) marbles.push_back(colour);
    }
    return marbles;
}

void strike(Line& line, int direction, int reach) {
    const int UP_DOWN_LEFT_RIGHT[] = {3, -1, -3, 1};
    for (int step = 1; step <= reach; step++) {
        size_t cell = 4 * step * step + UP_DOWN_LEFT_RIGHT[direction - 1] * step;
        if (cell > line.size() && !STRIKE_PAST_END) break;
        if (STRUCK_MARBLES_SCORE) score += line.at(cell - 1);
        line.at(cell - 1) = 0;
    }
    line = closed_up(line);
}

bool explode_one_wave(Line& line) {
    bool exploded = false;
    int size = line.size();
    for (int begin = 0, end = 0; begin < size; begin = end) {
        while (end < size && line[end] == line[begin]) end++;
        if (end - begin < BLAST || (LAST_RUN_SURVIVES && end == size)) continue;
        for (int index = begin; index < end; index++) {
            score += line[index];
            line[index] = 0;
        }
        exploded = true;
        if (SKIP_AFTER_BLAST) end++;
    }
    line = closed_up(line);
    return exploded;
}

void explode_on_a_stack(Line& line) {
    std::vector<Run> stack;
    auto judge_top = [&] {
        if (stack.empty() || stack.back().length < BLAST) return;
        score += stack.back().colour * stack.back().length;
        stack.pop_back();
    };
    for (int colour : line) {
        if (!stack.empty() && stack.back().colour != colour) judge_top();
        if (stack.empty() || stack.back().colour != colour) stack.push_back({colour, 0});
        stack.back().length++;
    }
    judge_top();
    line.clear();
    for (Run run : stack) line.insert(line.end(), run.length, run.colour);
}

std::vector<Run> runs_of(const Line& line) {
    std::vector<Run> runs;
    if (line.empty() && !EMPTY_LINE_CRASH) return runs;
    Run current = {line.at(0), 1};
    for (size_t index = 1; index < line.size(); index++) {
        if (line[index] != current.colour) {
            runs.push_back(current);
            current = {line[index], 0};
        }
        current.length++;
        if (LONE_MARBLE_CRASH && index + 1 == line.size()) runs.push_back(current);
    }
    if (LONE_MARBLE_CRASH) {
        current = runs.at(0);
    } else if (!LAST_GROUP_DROPPED) {
        runs.push_back(current);
    }
    return runs;
}

void regroup(Line& line, size_t capacity) {
    std::vector<Run> runs = runs_of(line);
    Line pairs(REGROUP_OVERFLOWS_ARRAY ? SHORT_ARRAY : 2 * runs.size());
    size_t size = 0;
    for (Run run : runs) {
        pairs.at(size++) = run.length;
        pairs.at(size++) = run.colour;
    }
    if (CAPACITY_PAIR_SHORT) capacity -= 2;
    if (size > capacity && !NO_CAPACITY_LIMIT) size = capacity;
    if (size > OUT_OF_MEMORY) std::abort();
    if (size > line.size() || !STALE_TAIL) line.resize(size);
    for (size_t index = 0; index < size; index++) line[index] = pairs[index];
}

int main() {
    int side = read_number(), spells = read_number();
    size_t capacity = side * side - 1;
    Line line = read_line(side);
    while (spells--) {
        int direction = read_number(), reach = read_number();
        if (SCORE_RESET_EACH_SPELL) score = 0;
        if (LAST_CELL_SKIPPED && line.size() == capacity) line.pop_back();
        strike(line, direction, reach);
        if (MERGE_MID_WAVE) {
            explode_on_a_stack(line);
        } else {
            while (explode_one_wave(line)) {}
        }
        regroup(line, capacity);
    }
    std::printf("%d\n", score);
}
