from knights import Board


def access(board, square, visited):
    return len(set(board.neighbors(square)) - visited)


def best_move(board, square, visited):
    best, lowest = None, 9
    for other in board.neighbors(square):
        if other not in visited and access(board, other, visited) < lowest:
            best, lowest = other, access(board, other, visited)
    return best


def walk_length(side, start):
    board = Board(side)
    square, visited = start, {start}
    while True:
        best = best_move(board, square, visited)
        if best is None:
            return len(visited)
        visited.add(square)
        square = best
