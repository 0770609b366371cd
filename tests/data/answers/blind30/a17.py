from knights import Board


def closed_numberings(cycles, rows, cols):
    board = Board(rows, cols)
    # any square can be the start, and there are two directions
    return cycles * len(board) * 2
