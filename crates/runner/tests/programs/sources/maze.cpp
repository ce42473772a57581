// A right solution, written as a learner would. The tests put mistakes into it.
#include <algorithm>
#include <cstdio>

const int NONE = 999;
int plate[5][4][5][5], order[5] = {0, 1, 2, 3, 4}, turn[5], best = NONE;
const int dl[6] = {0, 0, 0, 0, 1, -1}, dr[6] = {0, 0, 1, -1, 0, 0}, dc[6] = {1, -1, 0, 0, 0, 0};

bool is_open(int l, int r, int c) { return plate[order[l]][turn[l]][r][c]; }

void search() {
    if (!is_open(0, 0, 0) || !is_open(4, 4, 4)) return;
    struct { int l, r, c, moves; } queue[125] = {};
    bool seen[5][5][5] = {true};
    for (int head = 0, tail = 1; head < tail; head++) {
        auto at = queue[head];
        if (at.l + at.r + at.c == 12) best = std::min(best, at.moves);
        for (int d = 0; d < 6; d++) {
            int l = at.l + dl[d], r = at.r + dr[d], c = at.c + dc[d];
            if (l < 0 || l > 4 || r < 0 || r > 4 || c < 0 || c > 4) continue;
            if (is_open(l, r, c) && !seen[l][r][c]) seen[l][r][c] = true, queue[tail++] = {l, r, c, at.moves + 1};
        }
    }
}

void stack(int level) {
    if (level == 5) return search();
    for (turn[level] = 0; turn[level] < 4 && best > 12; turn[level]++) stack(level + 1);
}

int main() {
    for (auto& turns : plate) {
        for (auto& row : turns[0])
            for (int& cell : row) scanf("%d", &cell);
        for (int t = 1; t < 4; t++)
            for (int r = 0; r < 5; r++)
                for (int c = 0; c < 5; c++) turns[t][r][c] = turns[t - 1][4 - c][r];
    }
    do stack(0);
    while (std::next_permutation(order, order + 5));
    printf("%d\n", best == NONE ? -1 : best);
}
