from knights import Board


def unvisited(board, square, visited):
    return [other for other in board.neighbors(square) if other not in visited]


def best_move(board, square, visited):
    best, lowest = None, 9
    for other in unvisited(board, square, visited):
        access = len(unvisited(board, other, visited))
        if access < lowest:
            best, lowest = other, access
    return best


def walk_length(side, start):
    board = Board(side)
    visited = set()
    square = start
    while square is not None:
        visited.add(square)
        square = best_move(board, square, visited)
    return len(visited)
