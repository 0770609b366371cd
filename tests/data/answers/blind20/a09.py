from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    acc = b.accessibility(path)
    near = b.neighbors(path[-1])
    ans = []
    for r, c in b:
        # visited ones are 0 anyway
        if acc[r][c] == 1 and not (r, c) in near:
            ans.append((r, c))
    return ans
