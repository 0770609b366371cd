def count_paths(board, path, moves):
    total = 0
    candidates = board.neighbors(path[len(path) - 1])
    for i in range(len(candidates)):
        used = False
        for j in range(len(path)):
            if path[j] == candidates[i]:
                used = True
        if used == False:
            if moves == 1:
                total = total + 1
            else:
                total = total + count_paths(board, path + [candidates[i]], moves - 1)
    return total
