def new_ends(trip, tall, wide):
    ly, lx = trip[-1]
    tips = []
    i = len(trip) - 3
    while i > 0:
        y, x = trip[i]
        if sorted([abs(y - ly), abs(x - lx)]) == [1, 2]:
            tips.append(trip[i + 1])
        i -= 1
    return tips
