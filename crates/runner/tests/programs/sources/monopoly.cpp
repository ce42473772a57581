// A right solution, written as a learner would. The tests put mistakes into it.
#include <cstdio>

int N, M, K, row[401], col[401], facing[401], order[401][4][4];
bool gone[401];
int owner[20][20];
int left[20][20];
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

int choose(int p) {
    int own = -1;
    for (int d : order[p][facing[p]]) {
        int r = row[p] + dr[d], c = col[p] + dc[d];
        if (r < 0 || r >= N || c < 0 || c >= N) continue;
        if (left[r][c] == 0) return d;
        if (owner[r][c] == p && own < 0) own = d;
    }
    return own;
}

int main() {
    scanf("%d %d %d", &N, &M, &K);
    for (int r = 0, p; r < N; r++)
        for (int c = 0; c < N; c++)
            if (scanf("%d", &p) && p) row[p] = r, col[p] = c, owner[r][c] = p, left[r][c] = K;
    for (int p = 1; p <= M; p++) scanf("%d", &facing[p]), facing[p]--;
    for (int p = 1; p <= M; p++)
        for (auto& directions : order[p])
            for (int& d : directions) scanf("%d", &d), d--;

    for (int turn = 1, alive = M; turn <= 1000; turn++) {
        for (int p = 1; p <= M; p++) {
            int d = gone[p] ? -1 : choose(p);
            if (d >= 0) row[p] += dr[d], col[p] += dc[d], facing[p] = d;
        }
        for (int r = 0; r < N; r++)
            for (int c = 0; c < N; c++)
                if (left[r][c] > 0) left[r][c]--;
        int standing[20][20] = {};
        for (int p = 1; p <= M; p++) {
            if (gone[p]) continue;
            if (standing[row[p]][col[p]]) gone[p] = true, alive--;
            else standing[row[p]][col[p]] = owner[row[p]][col[p]] = p, left[row[p]][col[p]] = K;
        }
        // after each turn
        if (alive == 1) return printf("%d\n", turn), 0;
    }
    puts("-1");
}
