def count_paths(board, path, moves):
    if moves == 0:
        return 1
    options = [s for s in board.neighbors(path[-1]) if s not in path[-2:]]
    return sum(count_paths(board, path + [s], moves - 1) for s in options)
