import math


def period(order):
    total_rounds = 1
    number_of_places = len(order)
    for first_place in range(number_of_places):
        # follow this place until it comes back
        current_place = order[first_place]
        circle_length = 0
        while current_place != first_place:
            current_place = order[current_place]
            circle_length = circle_length + 1
        # everything must be back at the same time
        total_rounds = math.lcm(total_rounds, circle_length)
    return total_rounds
