def count_paths(board, path, moves):
    finishes = set()

    def go(trail, left):
        if left == 0:
            finishes.add(trail[-1])
            return
        for nxt in board.neighbors(trail[-1]):
            if nxt not in trail:
                go(trail + [nxt], left - 1)

    go(path, moves)
    return len(finishes)
