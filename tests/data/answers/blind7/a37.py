from knights import Board


def horse_moves(square, pieces):
    r, c = square
    can_go = []
    for dr, dc in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        if (r + dr, c + dc) in pieces:
            continue
        for turn in (1, -1):
            if dr == 0:
                to = (r + turn, c + 2 * dc)
            else:
                to = (r + 2 * dr, c + turn)
            if 0 <= to[0] <= 9 and 0 <= to[1] <= 8 and to not in pieces:
                can_go.append(to)
    return can_go
