from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    gone = set(removed)
    islands = []
    for sq in board:
        if sq not in gone:
            near = set(board.neighbors(sq))
            touching = [i for i in islands if i & near]
            islands = [i for i in islands if not i & near]
            islands.append({sq}.union(*touching))
    return 0 < len(gone) < len(islands)
