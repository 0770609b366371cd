from knights import Board


def rules_out(rows, cols, removed):
    if removed == []:
        return False
    board = Board(rows, cols)
    left = set(board) - set(removed)
    pieces = 0
    while len(left) > 0:
        pieces += 1
        group = [left.pop()]
        for sq in group:
            for nb in board.neighbors(sq):
                if nb in left:
                    left.remove(nb)
                    group.append(nb)
    return pieces > len(set(removed))
