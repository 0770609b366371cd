def dead_ends(actions):
    placed_at = {}
    ends = []
    for time, (kind, square) in enumerate(actions):
        if kind == "place":
            placed_at.setdefault(square, time)
        elif placed_at.get(square) == time - 1:
            ends.append(square)
    return ends
