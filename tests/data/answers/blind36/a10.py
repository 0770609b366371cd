def count_paths(board, path, moves):
    if moves == 0:
        return 1
    total = 0
    here = path[-1]
    for square in set(board.neighbors(here)) - set(path):
        total += count_paths(board, [here, square], moves - 1)
    return total
