def reverse_head(path, pivot):
    # where the pivot stands
    cut = path.index(pivot)
    # the head is everything before the pivot
    head = path[:cut]
    # the pivot and the rest stay as they are
    rest = path[cut:]
    # turn the head round and join the two parts
    turned_head = head[::-1]
    new_path = turned_head + rest
    return new_path
