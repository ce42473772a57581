// Battleground, with a switch for each of its mistakes.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool POINTS_OVERWRITTEN = mistake("points-overwritten");
const bool LOSER_TURNS_ADD_UP = mistake("loser-turns-add-up");
const bool VACATED_CELL_STILL_BLOCKS = mistake("vacated-cell-still-blocks");
const bool LOSER_KEEPS_GUN = mistake("loser-keeps-gun");
const bool LOSER_TAKES_NO_GUN = mistake("loser-takes-no-gun");
const bool BOUNCE_FORGOTTEN_IN_A_FIGHT = mistake("bounce-forgotten-in-a-fight");
const bool TIE_IGNORES_SKILL = mistake("tie-ignores-skill");
const bool LOSER_TRIES_THREE_DIRECTIONS = mistake("loser-tries-three-directions");
const bool ONE_GUN_PER_CELL = mistake("one-gun-per-cell");
const bool LOSER_TAKES_A_COPY = mistake("loser-takes-a-copy");

const int ROW_STEP[] = {-1, 0, 1, 0}, COL_STEP[] = {0, 1, 0, -1};

struct Player {
    int row, col, way, skill, gun, points;
};

int side, standing[22][22];
std::vector<int> guns[22][22];
Player players[31];

bool is_inside(int row, int col) { return row >= 1 && row <= side && col >= 1 && col <= side; }

void rearm(Player& player, bool leaves_a_copy = false) {
    std::vector<int>& pile = guns[player.row][player.col];
    auto best = std::max_element(pile.begin(), pile.end());
    if (best == pile.end() || *best <= player.gun) return;
    int old = player.gun;
    player.gun = *best;
    if (!leaves_a_copy) pile.erase(best);
    if (old) pile.push_back(old);
}

void retreat(int number, int left_row, int left_col) {
    Player& loser = players[number];
    if (loser.gun) {
        if (ONE_GUN_PER_CELL) guns[loser.row][loser.col].clear();
        guns[loser.row][loser.col].push_back(loser.gun);
    }
    if (!LOSER_KEEPS_GUN) loser.gun = 0;
    int way = loser.way;
    for (int turns = 0; turns < (LOSER_TRIES_THREE_DIRECTIONS ? 3 : 4); turns++) {
        way = ((LOSER_TURNS_ADD_UP ? way : loser.way) + turns) % 4;
        int row = loser.row + ROW_STEP[way], col = loser.col + COL_STEP[way];
        if (!is_inside(row, col) || standing[row][col]) continue;
        if (VACATED_CELL_STILL_BLOCKS && row == left_row && col == left_col) continue;
        loser.row = row, loser.col = col, loser.way = way;
        standing[row][col] = number;
        if (!LOSER_TAKES_NO_GUN) rearm(loser, LOSER_TAKES_A_COPY);
        return;
    }
}

void act(int number) {
    Player& mover = players[number];
    const Player before = mover;
    if (!is_inside(mover.row + ROW_STEP[mover.way], mover.col + COL_STEP[mover.way]))
        mover.way = (mover.way + 2) % 4;
    standing[mover.row][mover.col] = 0;
    mover.row += ROW_STEP[mover.way], mover.col += COL_STEP[mover.way];
    int other = standing[mover.row][mover.col];
    if (!other) {
        standing[mover.row][mover.col] = number;
        return rearm(mover);
    }
    if (BOUNCE_FORGOTTEN_IN_A_FIGHT) mover.way = before.way;
    int lead = mover.skill + mover.gun - players[other].skill - players[other].gun;
    bool wins = lead > 0 || (lead == 0 && !TIE_IGNORES_SKILL && mover.skill > players[other].skill);
    Player& winner = players[wins ? number : other];
    if (POINTS_OVERWRITTEN) winner.points = 0;
    winner.points += std::abs(lead);
    standing[winner.row][winner.col] = wins ? number : other;
    retreat(wins ? other : number, before.row, before.col);
    rearm(winner);
}

int main() {
    int count, rounds;
    std::scanf("%d %d %d", &side, &count, &rounds);
    for (int row = 1; row <= side; row++)
        for (int col = 1; col <= side; col++) {
            int gun;
            std::scanf("%d", &gun);
            if (gun) guns[row][col].push_back(gun);
        }
    for (int number = 1; number <= count; number++) {
        Player& player = players[number];
        std::scanf("%d %d %d %d", &player.row, &player.col, &player.way, &player.skill);
        standing[player.row][player.col] = number;
    }
    while (rounds--)
        for (int number = 1; number <= count; number++) act(number);
    for (int number = 1; number <= count; number++) std::printf("%d ", players[number].points);
    std::printf("\n");
}
