from knights import Board


def unguarded(board, knights):
    guarded = set()
    for knight in knights:
        guarded = guarded ^ set(board.neighbors(knight))
    return list(set(board) - guarded - set(knights))
