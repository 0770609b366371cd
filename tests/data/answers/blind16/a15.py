from knights import KNIGHT


def find_tour(rows, cols, start):
    path = [start]

    def go(r, c):
        if len(path) == rows * cols:
            return True
        for dr, dc in KNIGHT:
            new = (r + dr, c + dc)
            if 0 <= new[0] < rows and 0 <= new[1] < cols and new not in path:
                path.append(new)
                if go(new[0], new[1]):
                    return True
                path.pop()
        return False

    go(start[0], start[1])
    if len(path) > 1:
        return path
    return None
