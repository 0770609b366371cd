import math


def period(order):
    number_of_places = len(order)
    seen_places = []
    rounds_needed = 1

    for first_place in range(number_of_places):
        already_seen = first_place in seen_places
        if not already_seen:
            # follow this circle until we are back
            circle_places = []
            current_place = first_place
            while current_place not in circle_places:
                circle_places.append(current_place)
                seen_places.append(current_place)
                current_place = order[current_place]
            # this circle is back after this many rounds
            circle_length = len(seen_places)
            rounds_needed = math.lcm(rounds_needed, circle_length)

    return rounds_needed
