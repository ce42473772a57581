#include <algorithm>
#include <cstdio>
#include <queue>
#include <tuple>
#include <utility>

#include "reference.h"

const bool SPLASH_HURTS_ATTACKER = mistake("splash-hurts-attacker");
const bool LAST_PLAYS_ON = mistake("last-turret-plays-on");
const bool TARGETS_ITSELF = mistake("attacker-targets-itself");
const bool UP_BEFORE_DOWN = mistake("laser-up-and-down-swapped");
const bool RECENCY_REVERSED = mistake("recency-reversed");
const bool SPLASH_AROUND_ATTACKER = mistake("splash-around-attacker");
const bool SPLASHED_REPAIRED = mistake("splashed-turrets-repaired");
const bool TURNS_FROM_ZERO = mistake("turns-counted-from-zero");
const bool N_FOR_M = mistake("n-used-for-m");
const bool TARGET_COLUMN_REVERSED = mistake("target-column-reversed");

using Cell = std::pair<int, int>;
const Cell NONE = {-1, -1};

int rows, cols, power[10][10], last_attack[10][10];
bool involved[10][10];

// Smaller is weaker.
std::tuple<int, int, int, int> strength(Cell cell, bool column_reversed = false) {
    auto [r, c] = cell;
    int recency = RECENCY_REVERSED ? last_attack[r][c] : -last_attack[r][c];
    return {power[r][c], recency, -(r + c), column_reversed ? c : -c};
}

void hit(Cell cell, int damage) {
    auto [r, c] = cell;
    power[r][c] = std::max(0, power[r][c] - damage);
    involved[r][c] = true;
}

bool laser(Cell attacker, Cell target, int damage) {
    const int second = UP_BEFORE_DOWN ? -1 : 1;
    const int down[] = {0, second, 0, -second}, right[] = {1, 0, -1, 0};
    bool seen[10][10] = {};
    Cell from[10][10];
    std::queue<Cell> queue;
    queue.push(attacker);
    seen[attacker.first][attacker.second] = true;
    for (; !queue.empty() && queue.front() != target; queue.pop()) {
        Cell cell = queue.front();
        for (int way = 0; way < 4; way++) {
            int r = (cell.first + down[way] + rows) % rows;
            int c = (cell.second + right[way] + cols) % cols;
            if (seen[r][c] || power[r][c] == 0) continue;
            seen[r][c] = true;
            from[r][c] = cell;
            queue.push({r, c});
        }
    }
    if (queue.empty()) return false;
    hit(target, damage);
    for (Cell cell = target; cell != attacker; cell = from[cell.first][cell.second])
        if (cell != target) hit(cell, damage / 2);
    return true;
}

void shell(Cell attacker, Cell target, int damage) {
    hit(target, damage);
    Cell centre = SPLASH_AROUND_ATTACKER ? attacker : target;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            int r = (centre.first + down + rows) % rows, c = (centre.second + right + cols) % cols;
            if (Cell(r, c) == centre) continue;
            if (Cell(r, c) == attacker && !SPLASH_HURTS_ATTACKER) continue;
            hit({r, c}, damage / 2);
            if (SPLASHED_REPAIRED) involved[r][c] = false;
        }
}

int main() {
    int turns;
    std::scanf("%d %d %d", &rows, &cols, &turns);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) std::scanf("%d", &power[r][c]);
    if (N_FOR_M && rows > cols) std::abort();

    for (int turn = 1; turn <= turns; turn++) {
        Cell attacker = NONE, target = NONE;
        int standing = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                involved[r][c] = false;
                if (power[r][c] == 0) continue;
                standing++;
                if (attacker == NONE || strength({r, c}) < strength(attacker)) attacker = {r, c};
            }
        if (standing <= (LAST_PLAYS_ON ? 0 : 1)) break;
        int damage = power[attacker.first][attacker.second] += rows + cols;
        last_attack[attacker.first][attacker.second] = TURNS_FROM_ZERO ? turn - 1 : turn;
        involved[attacker.first][attacker.second] = true;

        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                if (power[r][c] == 0) continue;
                if (Cell(r, c) == attacker && !TARGETS_ITSELF && standing > 1) continue;
                if (target == NONE || strength({r, c}, TARGET_COLUMN_REVERSED) >
                                          strength(target, TARGET_COLUMN_REVERSED))
                    target = {r, c};
            }
        if (!laser(attacker, target, damage)) shell(attacker, target, damage);

        for (int r = 0; r < rows; r++)
            for (int c = 0; c < (N_FOR_M ? rows : cols); c++)
                if (power[r][c] > 0 && !involved[r][c]) power[r][c]++;
    }

    int greatest = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) greatest = std::max(greatest, power[r][c]);
    std::printf("%d\n", greatest);
}
