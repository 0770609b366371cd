from collections import Counter


def after_domino(rows, cols, state, square):
    if square in state:  # covered already
        return [tuple([s for s in state if s != square])]
    row, col = square
    following = []
    for other in [(row, col + 1), (row + 1, col)]:
        if other[0] < rows and other[1] < cols and other not in state:
            following.append(tuple(sorted(list(state) + [other])))
    return following


def domino_tilings(rows, cols):
    states = Counter({(): 1})
    for row in range(rows):
        for col in range(cols):
            new = Counter()
            for state, count in states.items():
                for following in after_domino(rows, cols, state, (row, col)):
                    new[following] += count
        states = new
    return states[()]
