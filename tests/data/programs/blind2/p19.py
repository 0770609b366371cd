# Kadai 8: knight tour (depth first search)
H, W = map(int, input().split())
sy, sx = map(int, input().split())

D = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
used = set()
michi = []
best = 0


def dfs(y, x):
    global best
    used.add((y, x))
    michi.append((y, x))
    if len(michi) > best:
        best = len(michi)
    if len(michi) == H * W:
        return True
    for dy, dx in D:
        ny, nx = y + dy, x + dx
        if not (0 <= ny < H and 0 <= nx < W):
            continue
        if (ny, nx) in used:
            continue
        if dfs(ny, nx):
            return True
    michi.pop()
    return False


if dfs(sy, sx):
    print("Yes")
    for y, x in michi:
        print(y, x)
else:
    print("No")
    print("longest:", best)
