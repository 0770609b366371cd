def count_paths(board, path, moves):
    if moves == 0:
        return 1
    total = 0
    for square in board.neighbors(path[-1]):
        if square not in path:
            total += count_paths(board, [path[-1]] + [square], moves - 1)
    return total
