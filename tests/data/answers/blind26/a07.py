def spaced_pawns(rows, cols):
    narrow, tall = min(rows, cols), max(rows, cols)
    strips = [""]
    for _ in range(narrow):
        strips = [s + ch for s in strips for ch in ".P" if "PP" not in s + ch]

    def peaceful(s, t):
        return ("P", "P") not in list(zip(s, t))

    tally = {"." * narrow: 1}
    for _ in range(tall):
        tally = {s: sum(tally[t] for t in tally if peaceful(s, t)) for s in strips}
    return sum(tally.values())
