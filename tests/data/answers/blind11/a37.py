from knights import Board


def horse_moves(square, pieces):
    r, c = square
    can_go = []
    for r2, c2 in Board(10, 9).neighbors(square):
        if abs(r2 - r) == 2:
            leg = ((r + r2) // 2, c)
        else:
            leg = (r, (c + c2) // 2)
        if not (leg in pieces or (r2, c2) in pieces):
            can_go.append((r2, c2))
    return can_go
