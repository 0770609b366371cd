def has_closed_tour(rows, cols):
    sides = (rows, cols)
    both_odd = all(s % 2 == 1 for s in sides)
    narrow = any(s in (1, 2, 4) for s in sides)
    small = sides in [(3, n) for n in (4, 6, 8)]
    return not any([both_odd, narrow, small])
