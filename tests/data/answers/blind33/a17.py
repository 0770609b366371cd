from knights import Board


def candidates(board, square, visited):
    found = []
    for other in board.neighbors(square):
        if other not in visited:
            found.append(other)
    return found


def rating(pair):
    return pair[1]


def rate(board, square, visited):
    rated = []
    for other in candidates(board, square, visited):
        rated.append((other, len(candidates(board, square, visited))))
    return sorted(rated, key=rating)


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path, visited = [start], {start}
    untried = [rate(board, start, visited)]
    while path and len(path) < len(board):
        if not untried[-1]:  # undo
            visited.remove(path.pop())
            untried.pop()
            continue
        square, _ = untried[-1].pop(0)
        path.append(square)
        visited.add(square)
        untried.append(rate(board, square, visited))
    return path or None
