def count_paths(board, path, moves):
    if moves == 0:
        return 1
    total = 0
    here = path[-1]
    free = set(board.neighbors(here)) - set(path)
    for square in free:
        total += count_paths(board, [here] + [square], moves - 1)
    return total
