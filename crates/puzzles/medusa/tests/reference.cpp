// Medusa and the Warriors, with a switch for each of its mistakes.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <utility>
#include <vector>

#include "reference.h"

const bool NO_ROUTE_CRASHES = mistake("no-route-crashes");
const bool SECOND_STEP_SAME_ORDER = mistake("second-step-same-order");
const bool STACKED_WARRIORS_COUNT_ONCE = mistake("stacked-warriors-count-once");
const bool ZERO_AFTER_MINUS_ONE = mistake("zero-after-minus-one");
const bool ONLY_ONE_WARRIOR_TRAMPLED = mistake("only-one-warrior-trampled");
const bool PARK_NEXT_DOOR_IS_NO_ROUTE = mistake("park-next-door-is-no-route");
const bool ARRIVALS_SWEPT_ALONG = mistake("arrivals-swept-along");
const bool SHADOWS_NEVER_WIDEN = mistake("shadows-never-widen");
const bool CENTRE_SHADOW_WIDENS = mistake("centre-shadow-widens");

const int MOST = 50;
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};  // Up, down, left, right.

int n, medusa_r, medusa_c;
int off_road[MOST][MOST], to_park[MOST][MOST], warriors[MOST][MOST];
bool sight[4][MOST][MOST];

bool inside(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }

int distance(int r, int c) { return std::abs(r - medusa_r) + std::abs(c - medusa_c); }

void search_from(int park_r, int park_c) {
    std::memset(to_park, -1, sizeof to_park);
    std::queue<std::pair<int, int>> queue;
    queue.push({park_r, park_c});
    to_park[park_r][park_c] = 0;
    for (; !queue.empty(); queue.pop()) {
        auto [r, c] = queue.front();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (!inside(nr, nc) || off_road[nr][nc] || to_park[nr][nc] >= 0) continue;
            to_park[nr][nc] = to_park[r][c] + 1;
            queue.push({nr, nc});
        }
    }
}

// Fills sight[d], and counts the warriors in it. A cell is `a` ahead and `b` to the side.
int look(int d) {
    auto row = [&](int a, int b) { return medusa_r + (d < 2 ? a * DR[d] : b); };
    auto col = [&](int a, int b) { return medusa_c + (d < 2 ? b : a * DC[d]); };
    auto mark = [&](int a, int from, int to, bool seen) {
        for (int b = from; b <= to; b++)
            if (inside(row(a, b), col(a, b))) sight[d][row(a, b)][col(a, b)] = seen;
    };
    std::memset(sight[d], 0, sizeof sight[d]);
    int depth = 0, count = 0;
    while (inside(row(depth + 1, 0), col(depth + 1, 0))) depth++;
    for (int a = 1; a <= depth; a++) mark(a, -a, a, true);
    for (int a = 1; a <= depth; a++) {
        for (int b = -a; b <= a; b++) {
            int r = row(a, b), c = col(a, b);
            if (!inside(r, c) || !sight[d][r][c] || !warriors[r][c]) continue;
            count += STACKED_WARRIORS_COUNT_ONCE ? 1 : warriors[r][c];
            bool widens_up = b > 0 || (b == 0 && CENTRE_SHADOW_WIDENS);
            for (int behind = 1; a + behind <= depth; behind++) {
                int spread = SHADOWS_NEVER_WIDEN ? 0 : behind;
                mark(a + behind, b < 0 ? b - spread : b, widens_up ? b + spread : b, false);
            }
        }
    }
    return count;
}

bool step(int& r, int& c, int first, int facing) {
    for (int i = 0; i < 4; i++) {
        int d = (first + i) % 4, nr = r + DR[d], nc = c + DC[d];
        if (!inside(nr, nc) || sight[facing][nr][nc] || distance(nr, nc) > distance(r, c)) continue;
        r = nr, c = nc;
        return true;
    }
    return false;
}

int move_warriors(int facing) {
    static int before[MOST][MOST];
    std::memcpy(before, warriors, sizeof before);
    int steps = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (!before[r][c] || sight[facing][r][c]) continue;
            int count = ARRIVALS_SWEPT_ALONG ? warriors[r][c] : before[r][c], nr = r, nc = c;
            steps += before[r][c] * step(nr, nc, 0, facing);
            steps += before[r][c] * step(nr, nc, SECOND_STEP_SAME_ORDER ? 0 : 2, facing);
            warriors[r][c] -= count;
            warriors[nr][nc] += count;
        }
    }
    return steps;
}

int main() {
    int m, park_r, park_c;
    std::scanf("%d %d %d %d %d %d", &n, &m, &medusa_r, &medusa_c, &park_r, &park_c);
    for (int i = 0, r, c; i < m; i++) {
        std::scanf("%d %d", &r, &c);
        warriors[r][c]++;
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) std::scanf("%d", &off_road[r][c]);

    search_from(park_r, park_c);
    int left = to_park[medusa_r][medusa_c];
    if (left < 0 && NO_ROUTE_CRASHES) std::abort();
    if (left < 0 || (left == 1 && PARK_NEXT_DOOR_IS_NO_ROUTE)) {
        std::puts(ZERO_AFTER_MINUS_ONE ? "-1\n0" : "-1");
        return 0;
    }
    while (--left > 0) {
        for (int d = 0; d < 4; d++) {
            int r = medusa_r + DR[d], c = medusa_c + DC[d];
            if (!inside(r, c) || to_park[r][c] != left) continue;
            medusa_r = r, medusa_c = c;
            break;
        }
        int& here = warriors[medusa_r][medusa_c];
        here = ONLY_ONE_WARRIOR_TRAMPLED && here > 0 ? here - 1 : 0;

        int facing = 0, stones = -1;
        for (int d = 0; d < 4; d++) {
            int count = look(d);
            if (count > stones) facing = d, stones = count;
        }
        int steps = move_warriors(facing);
        std::printf("%d %d %d\n", steps, stones, here);
        here = 0;
    }
    std::puts("0");
}
