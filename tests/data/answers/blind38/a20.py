from knights import Board


def unguarded(board, knights):
    # first collect every square that a knight stands on or can reach
    guarded_squares = []
    for knight_square in knights:
        reachable_squares = board.neighbors(knight_square)
        guarded_squares.append(knight_square)
        guarded_squares.extend(reachable_squares)

    # begin with the whole board, and cross out the guarded squares
    safe_squares = list(board)
    for square in safe_squares:
        is_guarded = square in guarded_squares
        if is_guarded:
            safe_squares.remove(square)

    return safe_squares
