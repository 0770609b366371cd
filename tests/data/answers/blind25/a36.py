from collections import Counter


def spaced_pawns(rows, cols):
    # state = the pawns that can still get in the way
    states = Counter({(): 1})
    for row in range(rows):
        for col in range(cols):
            up, left = (row - 1, col), (row, col - 1)
            new = Counter()
            for state, count in states.items():
                kept = [s for s in state if s != up]
                new[tuple(kept)] += count
                if up not in state and left not in state:
                    new[tuple(kept + [(row, col)])] += count
            states = new
    return sum(states.values())
