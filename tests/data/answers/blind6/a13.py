from knights import KNIGHT


def find_tour(rows, cols, start):
    # I keep a pile of unfinished paths instead of using recursion
    pile = [[start]]
    while pile:
        path = pile.pop()
        if len(path) == rows * cols:
            return path
        r, c = path[-1]
        for dr, dc in reversed(KNIGHT):
            nxt = (r + dr, c + dc)
            if 0 <= nxt[0] < rows and 0 <= nxt[1] < cols and nxt not in path:
                pile.append(path + [nxt])
    return None
