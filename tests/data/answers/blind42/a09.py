def count_paths(board, path, moves):
    if moves == 0:
        return 1
    total = 0
    n = len(path)
    nbrs = list(board.neighbors(path[n - 1]))
    for i in range(len(nbrs)):
        allowed = True
        if n >= 2:
            if nbrs[i] == path[n - 2]:
                allowed = False
        if allowed == True:
            total = total + count_paths(board, path + [nbrs[i]], moves - 1)
    return total
