def is_tour(path, rows, cols):
    everything = []
    for r in range(rows):
        for c in range(cols):
            everything.append((r, c))
    # sorted, a tour is just the whole board
    if sorted(path) != everything:
        return False
    for i in range(1, len(path)):
        a, b = path[i - 1], path[i]
        if (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 != 5:  # Pythagoras
            return False
    return True
