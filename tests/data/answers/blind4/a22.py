from knights import KNIGHT

def forced_ends(path, rows, cols):
    empty = [[(r, c) not in path for c in range(cols)] for r in range(rows)]
    ends = []
    for r in range(rows):
        for c in range(cols):
            access = 0
            knight = 0
            for dr, dc in KNIGHT:
                if (r + dr, c + dc) == path[-1]:
                    knight = 1
                try:
                    if empty[r + dr][c + dc]:
                        access += 1
                except IndexError:
                    pass
            if empty[r][c] and access > 0 and access + knight == 1:
                ends.append((r, c))
    return ends
