#include <cstdio>
#include <cstring>

#include "reference.h"

const bool CRASHES = mistake("no-trees-left-crashes");
const bool ADDS_MINUS_ONE = mistake("no-trees-adds-minus-one");
const bool CROSSES_POISON = mistake("spray-crosses-poisoned-cells");
const bool CROSSES_EMPTY = mistake("spray-crosses-empty-cells");
const bool ENDS_EARLY = mistake("poison-ends-a-year-early");
const bool STOP_NOT_POISONED = mistake("stopping-cell-not-poisoned");
const bool ERASES_WALLS = mistake("spray-erases-walls");
const bool POISON_SHARES = mistake("poisoned-cells-take-a-share");

const int DR[] = {-1, 1, 0, 0, -1, -1, 1, 1}, DC[] = {0, 0, -1, 1, -1, 1, -1, 1};
int n, years, reach, duration, tree[20][20], poison[20][20];

bool inside(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }

void grow() {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int d = 0; d < 4 && tree[r][c] > 0; d++)
                tree[r][c] += inside(r + DR[d], c + DC[d]) && tree[r + DR[d]][c + DC[d]] > 0;
}

void spread() {
    int old[20][20];
    std::memcpy(old, tree, sizeof old);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (old[r][c] <= 0) continue;
            int open = 0;
            for (int d = 0; d < 4; d++) {
                int y = r + DR[d], x = c + DC[d];
                open += inside(y, x) && old[y][x] == 0 && (POISON_SHARES || !poison[y][x]);
            }
            for (int d = 0; d < 4; d++) {
                int y = r + DR[d], x = c + DC[d];
                if (inside(y, x) && old[y][x] == 0 && !poison[y][x]) tree[y][x] += old[r][c] / open;
            }
        }
}

bool stops(int r, int c) {
    if (tree[r][c] != 0) return tree[r][c] < 0;
    return !CROSSES_EMPTY && !(CROSSES_POISON && poison[r][c]);
}

int kills(int r, int c) {
    int sum = tree[r][c];
    for (int d = 4; d < 8; d++)
        for (int s = 1; s <= reach; s++) {
            int y = r + s * DR[d], x = c + s * DC[d];
            if (!inside(y, x) || stops(y, x)) break;
            sum += tree[y][x];
        }
    return sum;
}

void cover(int r, int c) {
    if (tree[r][c] < 0 && !ERASES_WALLS) return;
    if (tree[r][c] == 0 && STOP_NOT_POISONED) return;
    tree[r][c] = 0;
    poison[r][c] = ENDS_EARLY ? duration : duration + 1;
}

void spray(int r, int c) {
    cover(r, c);
    for (int d = 4; d < 8; d++)
        for (int s = 1; s <= reach; s++) {
            int y = r + s * DR[d], x = c + s * DC[d];
            if (!inside(y, x)) break;
            bool last = stops(y, x);
            cover(y, x);
            if (last) break;
        }
}

int main() {
    std::scanf("%d %d %d %d", &n, &years, &reach, &duration);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) std::scanf("%d", &tree[r][c]);
    long long total = 0;
    while (years--) {
        grow();
        spread();
        int best = -1, row = 0, col = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                int sum = tree[r][c] > 0 ? kills(r, c) : -1;
                if (sum > best) best = sum, row = r, col = c;
            }
        if (best < 0 && CRASHES) std::abort();
        if (best > 0 || ADDS_MINUS_ONE) total += best;
        if (best > 0) spray(row, col);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) poison[r][c] -= poison[r][c] > 0;
    }
    std::printf("%lld\n", total);
}
