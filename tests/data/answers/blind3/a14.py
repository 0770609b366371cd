def count_paths(board, path, moves):
    options = [s for s in board.neighbors(path[-1]) if s not in path]
    if moves == 1:
        return len(options)
    if moves < 1:
        return 0
    return sum(count_paths(board, path + [s], moves - 1) for s in options)
