// Escape from the Unknown Space, with a switch for each of its mistakes.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "reference.h"

const bool EAST_EDGE_NOT_MIRRORED = mistake("east-edge-not-mirrored");
const bool NORTH_EDGE_NOT_MIRRORED = mistake("north-edge-not-mirrored");
const bool FLOOR_SEARCHED_UP_TO_M = mistake("floor-searched-up-to-m");
const bool NO_WAY_DOWN_IGNORED = mistake("no-way-down-ignored");
const bool MACHINE_MOVES_FIRST = mistake("machine-moves-first");
const bool ANOMALY_SOURCE_LEFT_OPEN = mistake("anomaly-source-left-open");
const bool ANOMALY_COVERS_THE_EXIT = mistake("anomaly-covers-the-exit");
const bool ANOMALIES_STOP_EACH_OTHER = mistake("anomalies-stop-each-other");
const bool EARLIEST_COVER_LOST = mistake("earliest-cover-lost");
const bool ANOMALY_RUNS_OFF_THE_BOARD = mistake("anomaly-runs-off-the-board");

enum { EAST, WEST, SOUTH, NORTH, TOP, FLOOR };
enum { EMPTY, OBSTACLE, START, CUBE, EXIT };
const int DR[] = {0, 0, 1, -1}, DC[] = {1, -1, 0, 0};
const int RIGHT_OF[] = {NORTH, SOUTH, EAST, WEST}, LEFT_OF[] = {SOUTH, NORTH, WEST, EAST};
const int NEVER = 1 << 30;

struct Cell {
    int face, r, c;
};
struct Anomaly {
    int r, c, d, v;
    bool stopped;
};

int n, m, top = -1, left = -1;
int map[6][20][20], covered[20][20];
bool seen[6][20][20];

bool inside(int r, int c, int size) { return 0 <= r && r < size && 0 <= c && c < size; }

// A floor cell that this returns may be off the floor.
Cell step(Cell from, int d) {
    int face = from.face, r = from.r + DR[d], c = from.c + DC[d], last = m - 1;
    if (face == FLOOR || inside(r, c, m)) return {face, r, c};
    if (face == TOP) {
        if (d == EAST) return {EAST, 0, EAST_EDGE_NOT_MIRRORED ? r : last - r};
        if (d == NORTH) return {NORTH, 0, NORTH_EDGE_NOT_MIRRORED ? c : last - c};
        return {d, 0, d == WEST ? r : c};
    }
    if (c < 0) return {LEFT_OF[face], r, last};
    if (c > last) return {RIGHT_OF[face], r, 0};
    int along = face == EAST || face == NORTH ? last - c : c;
    int rim_r = face == SOUTH ? last : face == NORTH ? 0 : along;
    int rim_c = face == EAST ? last : face == WEST ? 0 : along;
    if (r < 0) return {TOP, rim_r, rim_c};
    return {FLOOR, top + rim_r + DR[face], left + rim_c + DC[face]};
}

bool is_free(Cell at) {
    if (!inside(at.r, at.c, n)) return false;
    return map[at.face][at.r][at.c] != OBSTACLE && map[at.face][at.r][at.c] != CUBE;
}

bool has_way_down(Cell at) {
    static bool tried[5][10][10];
    if (!is_free(at)) return false;
    if (at.face == FLOOR) return true;
    if (tried[at.face][at.r][at.c]) return false;
    tried[at.face][at.r][at.c] = true;
    for (int d = 0; d < 4; d++)
        if (has_way_down(step(at, d))) return true;
    return false;
}

Cell gap() {
    for (int face = 0; face < 4; face++)
        for (int c = 0; c < m; c++)
            if (Cell below = step({face, m - 1, c}, SOUTH); is_free(below)) return below;
    std::abort();
}

void spread(Anomaly& a, int turn) {
    if (a.stopped || turn % a.v != 0) return;
    int r = a.r + DR[a.d], c = a.c + DC[a.d];
    if (ANOMALY_RUNS_OFF_THE_BOARD && !inside(r, c, n)) std::abort();
    a.stopped = !is_free({FLOOR, r, c}) || (map[FLOOR][r][c] == EXIT && !ANOMALY_COVERS_THE_EXIT) ||
                (ANOMALIES_STOP_EACH_OTHER && covered[r][c] != NEVER);
    if (a.stopped) return;
    a.r = r, a.c = c;
    if (covered[r][c] == NEVER) covered[r][c] = turn;
}

void overwrite_course(Anomaly a) {
    for (int turn = 0; inside(a.r, a.c, n) && map[FLOOR][a.r][a.c] == EMPTY; turn += a.v) {
        covered[a.r][a.c] = turn;
        a.r += DR[a.d], a.c += DC[a.d];
    }
}

int escape(Cell start, std::vector<Anomaly>& anomalies) {
    std::vector<Cell> front = {start};
    seen[start.face][start.r][start.c] = true;
    for (int turn = 1; !front.empty(); turn++) {
        if (!EARLIEST_COVER_LOST)
            for (Anomaly& a : anomalies) spread(a, turn);
        std::vector<Cell> next;
        for (Cell from : front)
            for (int d = 0; d < 4; d++) {
                Cell to = step(from, d);
                if (!is_free(to) || seen[to.face][to.r][to.c]) continue;
                if (to.face == FLOOR && covered[to.r][to.c] <= turn - MACHINE_MOVES_FIRST) continue;
                if (map[to.face][to.r][to.c] == EXIT) return turn;
                seen[to.face][to.r][to.c] = true;
                next.push_back(to);
            }
        front = next;
    }
    return -1;
}

int main() {
    int count;
    if (std::scanf("%d %d %d", &n, &m, &count) != 3) return 1;
    Cell start = {};
    for (int face : {FLOOR, EAST, WEST, SOUTH, NORTH, TOP}) {
        int size = face == FLOOR ? n : m;
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++) {
                if (std::scanf("%d", &map[face][r][c]) != 1) return 1;
                if (map[face][r][c] == START) start = {face, r, c};
                if (map[face][r][c] == CUBE && top < 0) top = r, left = c;
                covered[r][c] = NEVER;
            }
    }
    std::vector<Anomaly> anomalies(count);
    for (Anomaly& a : anomalies) {
        if (std::scanf("%d %d %d %d", &a.r, &a.c, &a.d, &a.v) != 4) return 1;
        if (!ANOMALY_SOURCE_LEFT_OPEN) covered[a.r][a.c] = 0;
        if (EARLIEST_COVER_LOST) overwrite_course(a);
    }
    if (FLOOR_SEARCHED_UP_TO_M && !inside(top, left, m)) std::abort();
    if (NO_WAY_DOWN_IGNORED && !has_way_down(start)) start = gap();
    std::printf("%d\n", escape(start, anomalies));
}
