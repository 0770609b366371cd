from knights import KNIGHT


def find_tour(rows, cols, start):
    path = [start]

    def go():
        if len(path) == rows * cols:
            return True
        r, c = path[-1]
        for dr, dc in KNIGHT:
            r = r + dr
            c = c + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
                path.append((r, c))
                if go():
                    return True
                path.pop()
        return False

    if go():
        return path
    else:
        return None
