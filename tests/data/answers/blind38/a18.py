from collections import Counter


def domino_tilings(rows, cols):
    squares = [(r, c) for r in range(rows) for c in range(cols)]

    def following(state, square):
        if square in state:
            return [tuple(s for s in state if s != square)]
        r, c = square
        return [
            tuple(sorted(state + (other,)))
            for other in [(r, c + 1), (r + 1, c)]
            if other in squares and other not in state
        ]

    states = Counter({(): 1})
    for square in squares:
        states = Counter(
            {
                new: count
                for state, count in states.items()
                for new in following(state, square)
            }
        )
    return states[()]
