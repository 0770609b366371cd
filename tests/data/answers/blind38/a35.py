from knights import KNIGHT


def find_tour(rows, cols, start):
    free = {(r, c) for r in range(rows) for c in range(cols)}
    path = [start]

    def extend():
        if len(path) == rows * cols:
            return True
        row, col = path[-1]
        for dr, dc in KNIGHT:
            square = (row + dr, col + dc)
            if square in free:
                free.remove(square)
                path.append(square)
                if extend():
                    return True
                path.pop()
                free.add(square)
        return False

    if extend():
        return path
    return None
