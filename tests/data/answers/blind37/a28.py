from knights import KNIGHT


def legal_moves(square, rows, cols):
    h, l = square
    jieguo = []
    for a, b in KNIGHT:
        x = h + a
        y = l + b
        if 0 <= x < rows and 0 <= y <= cols:
            jieguo.append((x, y))
    return jieguo
