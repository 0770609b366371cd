from knights import KNIGHT


def neighbors(square, rows, cols):
    row, col = square
    targets = [(row + dr, col + dc) for dr, dc in KNIGHT]
    return [(r, c) for r, c in targets if 0 <= r < rows and 0 <= c < cols]


def find_tour(rows, cols, start):
    access = {}
    for row in range(rows):
        for col in range(cols):
            access[(row, col)] = len(neighbors((row, col), rows, cols))
    path, visited = [start], {start}
    while len(path) < rows * cols:
        options = [s for s in neighbors(path[-1], rows, cols) if s not in visited]
        if not options:
            return None
        square = min(options, key=access.get)
        path.append(square)
        visited.add(square)
    return path
