def count_paths(board, path, moves):
    # base case: this is one finished path
    finished = moves <= 1
    if finished:
        return 1
    total = 0
    # where the knight stands now
    current = path[-1]
    choices = board.neighbors(current)
    for square in choices:
        # no square twice
        if square not in path:
            longer_path = path + [square]
            moves_left = moves - 1
            ways = count_paths(board, longer_path, moves_left)
            total += ways
    return total
