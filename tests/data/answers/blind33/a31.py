def count_paths(board, path, moves):
    free = set(board.neighbors(path[-1])) - set(path)
    if not free:
        return 0
    if moves == 0:
        return 1
    total = 0
    for square in free:
        total += count_paths(board, path + [square], moves - 1)
    return total
