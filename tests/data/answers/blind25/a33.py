from knights import Board


def helper(board, soFar, end):
    if soFar[-1] == end:
        # can't come back here later
        if len(soFar) == len(board):
            return [soFar]
        return []
    results = []
    for nextSquare in board.neighbors(soFar[-1]):
        if nextSquare not in soFar:
            results = results + helper(board, soFar + [nextSquare], end)
    return results


def all_tours(rows, cols, start, end):
    return helper(Board(rows, cols), [start], end)
