from knights import KNIGHT


def legal_moves(square, rows, cols):
    result = []
    i = 0
    while i < len(KNIGHT):
        r = square[0] + KNIGHT[i][0]
        c = square[1] + KNIGHT[i][1]
        if r >= 0 and r <= rows - 1 and c >= 0 and c <= cols - 1:
            result.append((r, c))
        i = i + 1
    return result
