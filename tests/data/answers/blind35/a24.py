def inverse(order):
    # the answer has as many places as the order
    number_of_places = len(order)
    way_back = [None] * number_of_places

    for new_place in range(number_of_places):
        # the item that is here now came from old_place
        old_place = order[new_place]
        # so to undo it, old_place takes its item from here
        way_back[old_place] = new_place

    return way_back
