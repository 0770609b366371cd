def cut_side(side):
    list_of_parts = []
    remaining_length = side
    while remaining_length >= 6:
        list_of_parts.append(6)
        remaining_length -= 6
    if remaining_length in (1, 2, 3, 4):
        list_of_parts[-1] += remaining_length
    else:
        list_of_parts.append(remaining_length)
    return list_of_parts
