from knights import KNIGHT


def find_tour(rows, cols, start):
    path = [start]

    def go(r, c):
        if len(path) == rows * cols:
            return True
        for dr, dc in KNIGHT:
            r = r + dr
            c = c + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
                path.append((r, c))
                if go(r, c):
                    return True
                path.pop()
        return False

    if go(start[0], start[1]):
        return path
    return None
