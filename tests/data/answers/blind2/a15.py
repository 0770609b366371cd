from knights import KNIGHT


def search(rows, cols, square, path=[]):
    path.append(square)
    if len(path) == rows * cols:
        return list(path)
    for dr, dc in KNIGHT:
        r, c = square[0] + dr, square[1] + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
            result = search(rows, cols, (r, c))
            if result:
                return result
    path.pop()
    return None


def find_tour(rows, cols, start):
    return search(rows, cols, start)
