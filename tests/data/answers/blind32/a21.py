from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    squares = {(r, c) for r in range(rows) for c in range(cols)}
    near = {}
    access = {}
    for r, c in squares:
        near[(r, c)] = {(r + dr, c + dc) for dr, dc in KNIGHT} & squares
        access[(r, c)] = len(near[(r, c)])
    for square in visited:
        access[square] = 0
        for other in near[square]:
            access[other] -= 1
    return [[access[(r, c)] for c in range(cols)] for r in range(rows)]
