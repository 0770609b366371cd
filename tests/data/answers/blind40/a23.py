def has_closed_tour(rows, cols):
    short, long = sorted([rows, cols])
    return not any(
        [
            any(side % 2 == 1 for side in (short, long)),
            short in (1, 2, 4),
            (short, long) in [(3, c) for c in (4, 6, 8)],
        ]
    )
