from knights import KNIGHT


def legal_moves(square, rows, cols):
    hang, lie = square
    jg = []
    for a, b in KNIGHT:
        h = hang + a
        l = lie + b
        if h < 0 or l < 0 or h >= rows or l >= cols:
            continue
        jg.append((h, l))
    return jg
