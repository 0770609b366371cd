def domino_tilings(rows, cols):
    def count(free):
        if not free:
            return 1
        r, c = min(free)
        total = 0
        for partner in [(r, c + 1), (r + 1, c)]:
            if partner in free:
                total += count(free - {(r, c), partner})
        return total

    return count({(r, c) for r in range(rows) for c in range(cols)})
