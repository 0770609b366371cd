from knights import Board


def fewest_moves(start, goal, rows, cols):
    board = Board(rows, cols)
    far = {s: float("inf") for s in board}
    far[goal] = 0
    changed = True
    while changed:
        changed = False
        for s in board:
            for n in board.neighbors(s):
                if far[n] + 1 < far[s]:
                    far[s] = far[n] + 1
                    changed = True
    return None if far[start] == float("inf") else far[start]
