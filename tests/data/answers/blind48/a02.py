def inverse(order):
    number_of_places = len(order)
    last_place = number_of_places - 1
    inverse_order = [0] * number_of_places
    for current_place in range(last_place):
        source_place = order[current_place]
        inverse_order[source_place] = current_place
    return inverse_order
