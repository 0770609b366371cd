def domino_tilings(height, width):
    if width > height:
        height, width = width, height
    known = {}

    # filled says how many squares of each column are covered
    def finish(filled):
        low = min(filled)
        if low == height:
            return 1
        if filled not in known:
            x = filled.index(low)
            n = 0
            if low + 2 <= height:
                n += finish(filled[:x] + (low + 2,) + filled[x + 1:])
            if x + 1 < width and filled[x + 1] == low:
                n += finish(filled[:x] + (low + 1, low + 1) + filled[x + 2:])
            known[filled] = n
        return known[filled]

    return finish((0,) * width)
