// Monomino-domino, with a switch for each of its mistakes.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool TWIN_RULES = mistake("twin-rules");
const bool DOMINOES_SPLIT = mistake("dominoes-split");
const bool WHOLE_BOARD_COMPACTS = mistake("whole-board-compacts");
const bool COLUMNS_SLIDE = mistake("columns-slide");
const bool ONE_ROW_AT_A_TIME = mistake("one-row-at-a-time");
const bool SINGLE_SCAN = mistake("single-scan");
const bool FALL_COLUMN_BY_COLUMN = mistake("fall-column-by-column");
const bool FALL_LEAVES_COPY = mistake("fall-leaves-copy");
const bool OVERFLOW_BEFORE_CLEAR = mistake("overflow-before-clear");
const bool UPRIGHT_STARTS_TOO_LOW = mistake("upright-starts-too-low");
const bool ONLY_OUTER_PALE_ROW = mistake("only-outer-pale-row");
const bool SHIFT_LEAVES_TOP_ROWS = mistake("shift-leaves-top-rows");

const int ROWS = 6, COLS = 4;

enum Shape { SINGLE = 1, FLAT, UPRIGHT };

struct Tile {
    int row, col, block;
};

using Piece = std::vector<Tile>;

class Board {
  public:
    int score = 0;

    void play(Shape shape, int col, int block) {
        land(shape, col, block);
        if (OVERFLOW_BEFORE_CLEAR) overflow();
        clear_full_rows();
        if (!OVERFLOW_BEFORE_CLEAR) overflow();
    }

    int tiles() const {
        int count = 0;
        for (int row = 0; row < ROWS; row++) count += tiles_in(row);
        return count;
    }

  private:
    // The number of the block on each cell, or 0. Row 5 is the floor.
    std::array<std::array<int, COLS>, ROWS> grid = {};

    int tiles_in(int row) const {
        int count = 0;
        for (int block : grid[row]) count += block != 0;
        return count;
    }

    bool holds(int row, int col, int block) const {
        return row >= 0 && row < ROWS && col >= 0 && col < COLS && grid[row][col] == block;
    }

    bool fits(const Piece& piece, int drop) const {
        for (Tile tile : piece) {
            if (!holds(tile.row + drop, tile.col, 0)) return false;
        }
        return true;
    }

    void put_at_rest(const Piece& piece) {
        int drop = 0;
        while (!piece.empty() && fits(piece, drop + 1)) drop++;
        for (Tile tile : piece) grid[tile.row + drop][tile.col] = tile.block;
    }

    void sink(const Piece& piece) {
        for (Tile tile : piece) grid[tile.row][tile.col] = 0;
        put_at_rest(piece);
    }

    void land(Shape shape, int col, int block) {
        int row = shape == UPRIGHT && UPRIGHT_STARTS_TOO_LOW ? 1 : 0;
        int drop = 0, bottom = row + (shape == UPRIGHT), right = col + (shape == FLAT);
        while (holds(bottom + drop + 1, col, 0) && holds(bottom + drop + 1, right, 0)) drop++;
        grid[row + drop][col] = grid[bottom + drop][right] = block;
    }

    // The tile on a cell, with the neighbours that fall together with it.
    Piece piece_at(int row, int col) const {
        int block = grid[row][col];
        if (!block) return {};
        Piece piece = {{row, col, block}};
        if (DOMINOES_SPLIT || WHOLE_BOARD_COMPACTS) return piece;
        for (int side : {-1, 1}) {
            if (holds(row, col + side, block)) piece.push_back({row, col + side, block});
            if (FALL_LEAVES_COPY) continue;
            if (holds(row + side, col, block)) piece.push_back({row + side, col, block});
        }
        return piece;
    }

    void fall(int lowest_cleared) {
        if (COLUMNS_SLIDE) {
            for (int col = 0; col < COLS; col++) {
                Piece column;
                for (int row = 0; row < lowest_cleared; row++) {
                    if (grid[row][col]) column.push_back({row, col, grid[row][col]});
                }
                sink(column);
            }
        } else if (FALL_COLUMN_BY_COLUMN) {
            for (int col = 0; col < COLS; col++) {
                for (int row = lowest_cleared - 1; row >= 0; row--) sink(piece_at(row, col));
            }
        } else {
            bool only_above = DOMINOES_SPLIT || FALL_LEAVES_COPY;
            for (int row = (only_above ? lowest_cleared : ROWS) - 1; row >= 0; row--) {
                for (int col = 0; col < COLS; col++) {
                    if (FALL_LEAVES_COPY) {
                        put_at_rest(piece_at(row, col));
                    } else {
                        sink(piece_at(row, col));
                    }
                }
            }
        }
    }

    // The rows go from the top down.
    void clear(const std::vector<int>& rows) {
        for (int row : rows) {
            score++;
            grid[row] = {};
            if (TWIN_RULES) shift_down(row, 1);
        }
        if (!TWIN_RULES) fall(rows.back());
    }

    void clear_full_rows() {
        if (SINGLE_SCAN) {
            for (int row = 0; row < ROWS; row++) {
                if (tiles_in(row) == COLS) clear({row});
            }
            return;
        }
        do {
            std::vector<int> full;
            for (int row = 0; row < ROWS; row++) {
                if (tiles_in(row) == COLS) full.push_back(row);
            }
            if (full.empty()) return;
            if (ONE_ROW_AT_A_TIME) full = {full.back()};
            clear(full);
        } while (!FALL_LEAVES_COPY);
    }

    void shift_down(int bottom, int distance) {
        for (int row = bottom; row >= distance; row--) grid[row] = grid[row - distance];
        if (SHIFT_LEAVES_TOP_ROWS) return;
        for (int row = 0; row < distance; row++) grid[row] = {};
    }

    void overflow() {
        if (ONLY_OUTER_PALE_ROW && tiles_in(0) == 0) return;
        shift_down(ROWS - 1, (tiles_in(0) > 0) + (tiles_in(1) > 0));
    }
};

int read_number() {
    int number;
    if (std::scanf("%d", &number) != 1) std::abort();
    return number;
}

int main() {
    Board green, blue;
    int blocks = read_number();
    for (int block = 1; block <= blocks; block++) {
        Shape shape = Shape(read_number());
        int x = read_number(), y = read_number();
        green.play(shape, y, block);
        blue.play(shape == FLAT ? UPRIGHT : shape == UPRIGHT ? FLAT : SINGLE, x, block);
    }
    std::printf("%d\n%d\n", green.score + blue.score, green.tiles() + blue.tiles());
}
