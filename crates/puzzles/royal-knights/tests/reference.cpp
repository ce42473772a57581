// Royal Knights, with a switch for each of its mistakes.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool DEAD_KNIGHT_OBEYS = mistake("dead-knight-obeys");
const bool DEAD_KNIGHT_LOOKED_UP = mistake("dead-knight-looked-up");
const bool DEAD_KNIGHTS_STAY_ON_BOARD = mistake("dead-knights-stay-on-board");
const bool PUSHED_ONCE_PER_CONTACT = mistake("pushed-once-per-contact");
const bool OVERLAP_USES_HEIGHT_FOR_WIDTH = mistake("overlap-uses-height-for-width");
const bool ORDERED_KNIGHT_HURT = mistake("ordered-knight-hurt");
const bool OLD_DAMAGE_DEALT_AGAIN = mistake("old-damage-dealt-again");
const bool TOUCHING_KNIGHTS_PUSHED = mistake("touching-knights-pushed");
const bool DEAD_KNIGHTS_COUNTED = mistake("dead-knights-counted");
const bool OVERKILL_SURVIVES = mistake("overkill-survives");
const bool LONE_KNIGHT_STAYS = mistake("lone-knight-stays");
const bool ZERO_HEALTH_SURVIVES = mistake("zero-health-survives");

const int TRAP = 1, WALL = 2;
const int ROW_STEP[] = {-1, 0, 1, 0}, COL_STEP[] = {0, 1, 0, -1};

struct Knight {
    int row, col, height, width, health, damage;
};

int side, board[41][41];
std::vector<Knight> knights;

bool is_alive(const Knight& knight) {
    if (OVERKILL_SURVIVES) return knight.health != 0;
    if (ZERO_HEALTH_SURVIVES) return knight.health >= 0;
    return knight.health > 0;
}

Knight stepped(Knight knight, int way) {
    knight.row += ROW_STEP[way];
    knight.col += COL_STEP[way];
    return knight;
}

int cells_under(const Knight& knight, int kind) {
    int count = 0;
    for (int row = knight.row; row < knight.row + knight.height; row++)
        for (int col = knight.col; col < knight.col + knight.width; col++) {
            bool is_inside = row >= 1 && row <= side && col >= 1 && col <= side;
            count += (is_inside ? board[row][col] : WALL) == kind;
        }
    return count;
}

int shared_cells(const Knight& pusher, const Knight& other) {
    int width = OVERLAP_USES_HEIGHT_FOR_WIDTH ? pusher.height : pusher.width;
    int rows = std::min(pusher.row + pusher.height, other.row + other.height) -
               std::max(pusher.row, other.row);
    int cols = std::min(pusher.col + width, other.col + other.width) -
               std::max(pusher.col, other.col);
    if (TOUCHING_KNIGHTS_PUSHED) rows++, cols++;
    return rows > 0 && cols > 0 ? rows * cols : 0;
}

void carry_out(int ordered, int way) {
    if (!is_alive(knights[ordered]) && DEAD_KNIGHT_LOOKED_UP) std::abort();
    if (!is_alive(knights[ordered]) && !DEAD_KNIGHT_OBEYS) return;
    std::vector<int> group = {ordered}, contacts(knights.size());
    for (size_t next = 0; next < group.size(); next++) {
        Knight pusher = stepped(knights[group[next]], way);
        if (cells_under(pusher, WALL) > 0) return;
        for (int other = 0; other < (int)knights.size(); other++) {
            if (other == ordered || other == group[next]) continue;
            if (!is_alive(knights[other]) && !DEAD_KNIGHTS_STAY_ON_BOARD) continue;
            int cells = shared_cells(pusher, knights[other]);
            if (cells > 0 && contacts[other] == 0) group.push_back(other);
            contacts[other] += cells;
        }
    }
    if (LONE_KNIGHT_STAYS && group.size() == 1) return;
    for (int member : group) {
        Knight& knight = knights[member];
        int steps = PUSHED_ONCE_PER_CONTACT && member != ordered ? contacts[member] : 1;
        while (steps--) {
            knight = stepped(knight, way);
            if (member == ordered && !ORDERED_KNIGHT_HURT) continue;
            int traps = cells_under(knight, TRAP);
            knight.damage += traps;
            knight.health -= OLD_DAMAGE_DEALT_AGAIN ? knight.damage : traps;
        }
    }
}

int main() {
    int count, orders;
    std::scanf("%d %d %d", &side, &count, &orders);
    for (int row = 1; row <= side; row++)
        for (int col = 1; col <= side; col++) std::scanf("%d", &board[row][col]);
    knights.resize(count);
    for (Knight& knight : knights)
        std::scanf("%d %d %d %d %d", &knight.row, &knight.col, &knight.height, &knight.width,
                   &knight.health);
    while (orders--) {
        int number, way;
        std::scanf("%d %d", &number, &way);
        carry_out(number - 1, way);
    }
    int total = 0;
    for (const Knight& knight : knights)
        if (is_alive(knight) || DEAD_KNIGHTS_COUNTED) total += knight.damage;
    std::printf("%d\n", total);
}
