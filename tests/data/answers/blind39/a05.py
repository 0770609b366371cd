from knights import KNIGHT


def find_tour(rows, cols, start):
    squares = {(r, c) for r in range(rows) for c in range(cols)}
    jumps = {}
    for r, c in squares:
        jumps[(r, c)] = {(r + dr, c + dc) for dr, dc in KNIGHT} & squares
    free = squares - {start}
    path = [start]

    def extend(here):
        if len(path) == len(squares):
            return True
        for nxt in sorted(jumps[here]):
            if nxt in free:
                free.remove(nxt)
                path.append(nxt)
                if extend(nxt):
                    return True
                path.pop()
                free.add(here)
        return False

    if extend(start):
        return path
    return None
