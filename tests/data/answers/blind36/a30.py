from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, visited):
        if len(visited) == len(board):
            return 1
        options = [s for s in board.neighbors(square) if s not in visited]
        return sum(count(s, visited | {s}) for s in options)

    return sum(count(start, set()) for start in board)
