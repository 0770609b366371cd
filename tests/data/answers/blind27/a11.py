def nearest_first(holes):
    order = list(holes)
    for i in range(1, len(order)):
        px, py = order[i - 1]
        gaps = []
        for x, y in order[i:]:
            gaps.append((x - px) ** 2 + ((y - py) ** 2) ** 0.5)
        winner = order.pop(i + gaps.index(min(gaps)))
        order.insert(i, winner)
    return order
