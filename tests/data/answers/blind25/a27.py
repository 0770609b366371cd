from knights import Board


def unguarded(board, knights):
    danger = []
    for knight in knights:
        danger.append(knight)
        danger += board.neighbors(knight)

    safe = [square for square in board]
    for square in safe:
        if square in danger:
            safe.remove(square)
    return safe
