from knights import Board


def with_square(visited, square):
    bigger = visited
    bigger.add(square)
    return bigger


def count_from(board, square, visited):
    if len(visited) == len(board):
        return 1
    total = 0
    for other in board.neighbors(square):
        if other not in visited:
            total += count_from(board, other, with_square(visited, other))
    return total


def tour_count(rows, cols):
    board = Board(rows, cols)
    return sum(count_from(board, start, {start}) for start in board)
