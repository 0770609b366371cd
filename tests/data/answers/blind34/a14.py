from knights import KNIGHT


def legal_moves(square, rows, cols):
    jieguo = []
    h, l = square
    for a, b in KNIGHT:
        h += a
        l += b
        if 0 <= h < rows and 0 <= l < cols:
            jieguo.append((h, l))
    return jieguo
