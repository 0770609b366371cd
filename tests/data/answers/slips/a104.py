from knights import Board


def free(board, square, visited):
    return [s for s in board.neighbors(square) if s not in visited]


def in_order(board, square, visited):
    options = free(board, square, visited)
    return sorted(options, key=lambda s: len(free(board, s, visited)))


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    visited = {start}
    tried = {square: 0 for square in board}
    while path:
        if len(path) == len(board):
            return path
        here = path[-1]
        options = in_order(board, here, visited)
        if tried[here] < len(options):
            square = options[tried[here]]
            tried[here] += 1
            path.append(square)
            visited.add(square)
        else:
            path.pop()
            visited.remove(here)
    return None
