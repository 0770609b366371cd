from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    left = [s for s in board if s not in removed]
    pieces = 0
    while left != []:
        pieces += 1
        todo = [left.pop()]
        while todo != []:
            here = todo.pop()
            for n in board.neighbors(here):
                if n in left:
                    left.remove(n)
                    todo.append(n)
    return pieces > len(removed)
