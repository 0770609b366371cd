from knights import Board

def horse_moves(square, pieces):
    board = Board(10, 9)
    r, c = square
    good = []
    for (r2, c2) in board.neighbors(square):
        dr = r2 - r
        dc = c2 - c
        leg = (r + dr // 2, c + dc // 2)
        if leg not in pieces and (r2, c2) not in pieces:
            good.append((r2, c2))
    return good
