from knights import Board


def rules_out(rows, cols, removed):
    if not removed:
        return False
    board = Board(rows, cols)
    left = set(board) - set(removed)
    pieces = 0
    while left:
        pieces += 1
        todo = [left.pop()]
        while todo:
            for s in board.neighbors(todo.pop()):
                if s in left:
                    left.remove(s)
                    todo.append(s)
    return pieces >= len(removed)
