def domino_tilings(rows, cols):
    def fill(empty):
        if not empty:
            return 1
        r, c = min(empty)
        ways = 0
        for partner in [(r, c + 1), (r + 1, c)]:
            if partner in empty:
                ways += fill(empty - {(r, c), partner})
        return ways

    return fill({(r, c) for r in range(rows) for c in range(cols)})
