# Homework 5 (recursion). The board has a fence two squares wide round it.
import time

N = 9
FENCE, EMPTY = -1, 0
WIDTH = N + 4
field = [FENCE] * (WIDTH * WIDTH)
for i in range(N):
    for j in range(N):
        field[(i + 2) * WIDTH + j + 2] = EMPTY

OFFSETS = sorted(s * d for s in (1, -1)
                 for d in (WIDTH - 2, WIDTH + 2, 2 * WIDTH - 1, 2 * WIDTH + 1))


def extend(p, k):
    field[p] = k
    if k == N * N:
        return 1
    for d in OFFSETS:
        if field[p + d] == EMPTY and extend(p + d, k + 1):
            return 1
    field[p] = EMPTY
    return 0


t0 = time.time()
print("Searching...", flush=True)
if extend((4 + 2) * WIDTH + 4 + 2, 1):
    for i in range(2, N + 2):
        print(field[i * WIDTH + 2:i * WIDTH + 2 + N])
else:
    print("No tour")
print("seconds:", round(time.time() - t0, 2))
