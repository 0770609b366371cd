from knights import Board


def unguarded(board, knights):
    holes = [(r, c) for r in range(board.rows) for c in range(board.cols) if (r, c) not in board]
    result = []
    i = 0
    while i < board.rows:
        j = 0
        while j <= board.cols:
            safe = True
            for k in range(0, len(knights)):
                if knights[k] == (i, j):
                    safe = False
                if (i, j) in board.neighbors(knights[k]):
                    safe = False
            if safe == True and (i, j) not in holes:
                result.append((i, j))
            j = j + 1
        i = i + 1
    return result
