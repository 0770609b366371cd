from knights import Board


def unguarded(board, knights):
    taken = set(knights)
    for knight in knights:
        taken.update(board.neighbors(knight))
        return [square for square in board if square not in taken]
