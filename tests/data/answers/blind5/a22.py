from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    todo = [s for s in board if s not in removed]
    pieces = 0
    while todo != []:
        pieces += 1
        blob = [todo.pop()]
        for s in blob:
            for n in board.neighbors(s):
                if n in todo:
                    todo.remove(n)
                    blob.append(n)
    return pieces > len(removed)
