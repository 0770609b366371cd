from knights import KNIGHT


def next_squares(square, rows, cols):
    result = []
    for dr, dc in KNIGHT:
        row = square[0] + dr
        col = square[1] + dc
        if 0 <= row < rows and 0 <= col < cols:
            result.append([row, col])
    return result


def extend(path, rows, cols):
    if len(path) == rows * cols:
        return True
    for square in next_squares(path[-1], rows, cols):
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
