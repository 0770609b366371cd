from knights import KNIGHT


def after_moves(start, directions):
    y = start[0]
    x = start[1]
    for number in range(8):
        if number in directions:
            y += KNIGHT[number][0]
            x += KNIGHT[number][1]
    return (y, x)
