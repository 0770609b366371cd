def spaced_pawns(rows, cols):
    # a row is a bit mask, 1 = pawn
    masks = []
    m = 0
    while m < (1 << cols):
        if (m & (m << 1)) == 0:
            masks.append(m)
        m += 1
    n = len(masks)
    ways = [1] * n
    new = [0] * n
    r = 1
    while r < rows:
        i = 0
        while i < n:
            s = 0
            j = 0
            while j < n:
                if (masks[i] & masks[j]) == 0:
                    s += ways[j]
                j += 1
            new[i] = s
            i += 1
        ways = new
        r += 1
    return sum(ways)
