def period(order):
    seen = set()
    lengths = set()
    for first in range(len(order)):
        if first not in seen:
            circle = set()
            place = first
            while place not in circle:
                circle.add(place)
                place = order[place]
            seen.update(circle)
            lengths.add(len(circle))
    rounds = 1
    for length in lengths:
        rounds *= length
    return rounds
