def count_paths(board, path, moves):
    if moves == 0:
        return 1
    total = 0
    nbrs = list(board.neighbors(path[len(path) - 1]))
    i = 0
    while i < len(nbrs):
        if nbrs[i] not in path:
            total = total + count_paths(board, path + [nbrs[i]], moves - 1)
        i = i + 1
        return total
