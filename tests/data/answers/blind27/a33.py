def spaced_pawns(height, width):
    patterns = [""]
    for i in range(width):
        patterns = [p + ch for p in patterns for ch in ".P" if "PP" not in p + ch]

    def fits(upper, lower):
        for i in range(width):
            if upper[i] == lower[i]:
                return False
        return True

    tally = {p: 1 for p in patterns}
    for i in range(height - 1):
        tally = {p: sum(tally[q] for q in patterns if fits(q, p)) for p in patterns}
    return sum(tally.values())
