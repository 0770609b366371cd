def leaper_moves(a, b):
    n = max(abs(a), abs(b))
    span = range(-n, n + 1)
    return [(x, y) for x in span for y in span if {abs(x), abs(y)} == {abs(a), abs(b)}]
