def reverse_head(path, pivot):
    pivot_index = path.index(pivot)
    # the head is everything before the pivot
    head = path[:pivot_index]
    # the rest is everything after it
    rest = path[pivot_index + 1 :]
    # the pivot is a neighbor of the old start, so it is the new start
    new_start = [pivot]
    new_path = new_start + head + rest
    return new_path
