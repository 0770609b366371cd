def is_closed(tour):
    row, col = tour[-1]
    targets = []
    for a, b in [(1, 2), (2, 1)]:
        targets += [(row + dr, col + dc) for dr in (a, -a) for dc in (b, -b)]
        return tour[0] in targets
