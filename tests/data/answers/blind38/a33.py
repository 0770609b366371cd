def count_paths(board, path, moves):
    if moves == 0:
        return 1
    else:
        total = 0
        here = path[-1]
        for square in board.neighbors(here):
            is_free = True
            if square in path:
                is_free = False
            if is_free:
                total += count_paths(board, [here, square], moves - 1)
        return total
