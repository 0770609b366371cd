from knights import KNIGHT


def legal_moves(s, n, m):
    a = [s]
    for d, e in KNIGHT:
        r, c = s[0] + d, s[1] + e
        if 0 <= r < n and 0 <= c < m:
            a.append((r, c))
    return a
