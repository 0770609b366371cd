from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    number_of_moves = len(path) - 1

    # a knight that never moved was stuck on its start
    if number_of_moves == 0:
        return 0

    # a walk that misses squares is not a tour
    is_complete = len(path) == len(board)
    if not is_complete:
        return 0

    score = 1
    for move in range(number_of_moves):
        square = path[move]
        visited = path[: move + 1]
        options = [s for s in board.neighbors(square) if s not in visited]
        number_of_options = len(options)
        score = score * number_of_options
    return score
