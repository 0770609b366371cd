import math


def period(order):
    circle_lengths = [1] * len(order)
    for first_place, circle_length in enumerate(circle_lengths):
        current_place = order[first_place]
        while current_place != first_place:
            current_place = order[current_place]
            circle_length += 1
    rounds_needed = 1
    for circle_length in circle_lengths:
        rounds_needed = math.lcm(rounds_needed, circle_length)
    return rounds_needed
