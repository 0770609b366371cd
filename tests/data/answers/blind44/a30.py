from knights import KNIGHT


def find_tour(rows, cols, start):
    used = []
    for r in range(rows):
        used.append([False] * cols)
    path = [start]

    def search(row, col):
        if len(path) == rows * cols:
            return True
        for dr, dc in KNIGHT:
            r = row + dr
            c = col + dc
            if 0 <= r < rows and 0 <= c < cols and not used[r][c]:
                used[r][c] = True
                path.append((r, c))
                if search(r, c):
                    return True
                path.pop()
                used[r][c] = False
        return False

    if search(start[0], start[1]):
        return path
    return None
