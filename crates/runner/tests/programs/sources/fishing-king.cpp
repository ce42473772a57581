// A right solution, written as a learner would. The tests put mistakes into it.
#include <cstdio>
#include <cstring>

struct Shark {
    int speed;
    int direction;
    int size;
};

Shark pool[101][101], next[101][101];
const int dr[5] = {0, -1, 1, 0, 0}, dc[5] = {0, 0, 0, 1, -1}, back[5] = {0, 2, 1, 4, 3};

int main() {
    int R, C, M;
    scanf("%d %d %d", &R, &C, &M);
    for (int i = 0; i < M; i++) {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        pool[r][c].speed = s, pool[r][c].direction = d, pool[r][c].size = z;
    }
    int total = 0;
    for (int angler = 1; angler <= C; angler++) {
        for (int row = 1; row <= R; row++) {
            if (pool[row][angler].size) {
                total += pool[row][angler].size;
                pool[row][angler].size = 0;
                break;
            }
        }
        memset(next, 0, sizeof next);
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                Shark shark = pool[i][j];
                if (!shark.size) continue;
                int r = i, c = j, d = shark.direction;
                int length = d <= 2 ? R : C;
                for (int steps = shark.speed % ((length - 1) * 2); steps > 0; steps--) {
                    if (r + dr[d] < 1 || r + dr[d] > R || c + dc[d] < 1 || c + dc[d] > C) d = back[d];
                    r += dr[d], c += dc[d];
                }
                shark.direction = d;
                if (shark.size > next[r][c].size) next[r][c] = shark;
            }
        }
        memcpy(pool, next, sizeof pool);
        // after each turn
    }
    printf("%d\n", total);
}
