"""A right solution, written as a learner would. The tests put mistakes into it."""
import sys

read = sys.stdin.readline
R, C, M = map(int, read().split())
pool = {}
for _ in range(M):
    r, c, s, d, z = map(int, read().split())
    pool[r - 1, c - 1] = (z, s, d)


def swim(at, length, speed, forwards):
    period = (length - 1) * 2
    phase = ((at if forwards else period - at) + speed % period) % period
    return (phase, True) if phase < length - 1 else (period - phase, False)


total = 0
# before the first turn
for angler in range(C):
    for row in range(R):
        if (row, angler) in pool:
            total += pool.pop((row, angler))[0]
            break
    moved = {}
    for (r, c), (z, s, d) in sorted(pool.items()):
        if d <= 2:
            r, forwards = swim(r, R, s, d == 2)
            d = 2 if forwards else 1
        else:
            c, forwards = swim(c, C, s, d == 3)
            d = 3 if forwards else 4
        if (r, c) not in moved:
            moved[r, c] = (z, s, d)
        elif z > moved[r, c][0]:
            moved[r, c] = (z, s, d)  # the newcomer wins
    pool = moved
    # after each turn
print(total)
