from knights import KNIGHT


def moves_from(square, rows, cols):
    result = []
    for dr, dc in KNIGHT:
        r, c = square[0] + dr, square[1] + dc
        if 0 <= r < rows and 0 <= c < cols:
            result.append((r, c))
    return result


def extend(path, rows, cols):
    if len(path) == rows * cols:
        return True
    for square in moves_from(path[-1], cols, rows):
        if square not in path:
            path.append(square)
            if extend(path, rows, cols):
                return True
            path.pop()
    return False


def find_tour(rows, cols, start):
    path = [start]
    if extend(path, rows, cols):
        return path
    return None
