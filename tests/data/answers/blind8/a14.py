from knights import Board


def look(board, path, end, results=[]):
    if len(path) == len(board) and path[-1] == end:
        results.append(path.copy())
    for nxt in board.neighbors(path[-1]):
        if nxt not in path:
            path.append(nxt)
            look(board, path, end, results)
            path.pop()
    return results


def all_tours(rows, cols, start, end):
    return look(Board(rows, cols), [start], end)
