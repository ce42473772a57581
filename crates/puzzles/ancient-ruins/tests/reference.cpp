// An ordinary solution of Ancient Ruins, with a switch for each mistake.
#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "reference.h"

const bool TURNS_DO_NOT_ADD_UP = mistake("turns-do-not-add-up");
const bool HALF_TURN_IS_A_MIRROR = mistake("half-turn-is-a-mirror");
const bool ROW_BEFORE_COLUMN = mistake("row-before-column");
const bool PLACE_BEFORE_ANGLE = mistake("place-before-angle");
const bool TIE_TAKES_LATER_BLOCK = mistake("tie-takes-later-block");
const bool CHAIN_COUNTS_IN_CHOICE = mistake("chain-counts-in-choice");
const bool REFILL_ROW_BY_ROW = mistake("refill-row-by-row");
const bool WALL_RESTARTS_EACH_TURN = mistake("wall-restarts-each-turn");
const bool EMPTY_TURNS_PRINT_ZERO = mistake("empty-turns-print-zero");
const bool GAME_GOES_ON_WITHOUT_RELIC = mistake("game-goes-on-without-relic");
const bool ONLY_THE_SUM_PRINTED = mistake("only-the-sum-printed");

using Board = std::array<std::array<int, 5>, 5>;
const int ROW_STEP[] = {-1, 1, 0, 0}, COL_STEP[] = {0, 0, -1, 1};
std::vector<int> wall;

Board rotated(const Board& board, int top, int left, int quarters) {
    if (TURNS_DO_NOT_ADD_UP) quarters = 1;
    Board result = board;
    for (int row = 0; row < 3; row++) {
        for (int col = 0; col < 3; col++) {
            int& cell = result[top + row][left + col];
            if (quarters == 1) cell = board[top + 2 - col][left + row];
            if (quarters == 2) cell = board[top + 2 - row][left + 2 - col];
            if (quarters == 3) cell = board[top + col][left + 2 - row];
            if (quarters == 2 && HALF_TURN_IS_A_MIRROR) cell = board[top + 2 - col][left + 2 - row];
        }
    }
    return result;
}

// Turns the relics into zeros, and returns their worth.
int remove_relics(Board& board) {
    bool seen[5][5] = {};
    int worth = 0;
    for (int first = 0; first < 25; first++) {
        if (seen[first / 5][first % 5]) continue;
        seen[first / 5][first % 5] = true;
        int piece = board[first / 5][first % 5];
        std::vector<std::pair<int, int>> group = {{first / 5, first % 5}};
        for (size_t head = 0; head < group.size(); head++) {
            for (int way = 0; way < 4; way++) {
                int row = group[head].first + ROW_STEP[way];
                int col = group[head].second + COL_STEP[way];
                if (row < 0 || row > 4 || col < 0 || col > 4) continue;
                if (seen[row][col] || board[row][col] != piece) continue;
                seen[row][col] = true;
                group.push_back({row, col});
            }
        }
        if (group.size() < 3) continue;
        worth += group.size();
        for (auto [row, col] : group) board[row][col] = 0;
    }
    return worth;
}

int collect_chain(Board& board, size_t& used) {
    int total = 0;
    while (int worth = remove_relics(board)) {
        total += worth;
        for (int outer = 0; outer < 5; outer++) {
            for (int inner = 0; inner < 5; inner++) {
                int& cell = REFILL_ROW_BY_ROW ? board[4 - outer][inner] : board[4 - inner][outer];
                if (cell == 0) cell = wall.at(used++);
            }
        }
    }
    return total;
}

int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) std::abort();
    return number;
}

int main() {
    int turns = read_number();
    wall.resize(read_number());
    Board board;
    for (auto& row : board) {
        for (int& cell : row) cell = read_number();
    }
    for (int& piece : wall) piece = read_number();

    std::vector<int> worths;
    size_t used = 0;
    for (int turn = 0; turn < turns; turn++) {
        if (WALL_RESTARTS_EACH_TURN) used = 0;
        std::tuple<int, int, int, int> best_key = {0, 0, 0, 0};
        Board best = GAME_GOES_ON_WITHOUT_RELIC ? rotated(board, 0, 0, 1) : board;
        for (int quarters = 1; quarters <= 3; quarters++) {
            for (int left = 0; left < 3; left++) {
                for (int top = 0; top < 3; top++) {
                    Board choice = rotated(board, top, left, quarters), copy = choice;
                    size_t ahead = used;
                    int worth =
                        CHAIN_COUNTS_IN_CHOICE ? collect_chain(copy, ahead) : remove_relics(copy);
                    auto key = std::make_tuple(-worth, quarters, left, top);
                    if (ROW_BEFORE_COLUMN) key = {-worth, quarters, top, left};
                    if (PLACE_BEFORE_ANGLE) key = {-worth, left, top, quarters};
                    if (TIE_TAKES_LATER_BLOCK) key = {-worth, quarters, -left, -top};
                    if (key < best_key) best_key = key, best = choice;
                }
            }
        }
        board = best;
        int worth = collect_chain(board, used);
        if (worth == 0 && GAME_GOES_ON_WITHOUT_RELIC) continue;
        if (worth == 0 && !EMPTY_TURNS_PRINT_ZERO) break;
        if (ONLY_THE_SUM_PRINTED && turn > 0) worths[0] += worth;
        else worths.push_back(worth);
    }
    for (size_t turn = 0; turn < worths.size(); turn++) {
        std::printf("%d%c", worths[turn], turn + 1 < worths.size() ? ' ' : '\n');
    }
}
