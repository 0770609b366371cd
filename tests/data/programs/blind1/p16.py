rows = 4
cols = 5
T = [[None] * cols for i in range(rows)]

def horse(i, j, k):
    if i < 0 or j < 0 or i >= rows or j >= cols:
        return False
    if T[i][j] is not None:
        return False
    T[i][j] = k
    if k == rows * cols:
        return True
    if horse(i + 1, j + 2, k + 1): return True
    if horse(i + 1, j - 2, k + 1): return True
    if horse(i - 1, j + 2, k + 1): return True
    if horse(i - 1, j + 2, k + 1): return True
    if horse(i + 2, j + 1, k + 1): return True
    if horse(i + 2, j - 1, k + 1): return True
    if horse(i - 2, j + 1, k + 1): return True
    if horse(i - 2, j - 1, k + 1): return True
    T[i][j] = None
    return False

ok = horse(0, 0, 1)
print("result:", ok)
if ok:
    for t in T:
        print(t)
