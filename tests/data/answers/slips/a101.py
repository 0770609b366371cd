from knights import Board


def end_at(path, rows, cols, goal):
    board = Board(rows, cols)
    level = {tuple(path)}
    seen = set(level)
    while level:
        done = [p for p in level if p[-1] == goal]
        if done:
            return list(done[0])
        level = {
            p[:cut] + tuple(sorted(p[cut:], reverse=True))
            for p in level
            for cut in [p.index(s) + 1 for s in board.neighbors(p[-1])]
        } - seen
        seen |= level
