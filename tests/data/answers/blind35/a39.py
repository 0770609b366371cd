def period(order):
    seen = [False] * len(order)
    rounds = 1
    for first in range(len(order)):
        if not seen[first]:
            length = 0
            place = first
            back = False
            while not back:
                seen[place] = True
                place = order[place]
                length += 1
                if place == first:
                    back = True
            if rounds % length != 0:
                rounds = rounds * length
    return rounds
