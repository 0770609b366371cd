def horse_moves(square, pieces):
    di = [1, 0, -1, 0]
    dj = [0, 1, 0, -1]
    i, j = square
    res = []
    k = 0
    while k < 4:
        i += di[k]
        j += dj[k]
        if (i, j) not in pieces:
            s = -1
            while s <= 1:
                if di[k] == 0:
                    r, c = i + s, j + dj[k]
                else:
                    r, c = i + di[k], j + s
                if 0 <= r < 10 and 0 <= c < 9 and (r, c) not in pieces:
                    res.append((r, c))
                s += 2
            i -= di[k]
            j -= dj[k]
        k += 1
    return res
