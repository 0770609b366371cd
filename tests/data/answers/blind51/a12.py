def reverse_head(path, pivot):
    # where the pivot is
    cut = path.index(pivot)
    # everything before the pivot
    head = path[:cut]
    # the pivot and everything after it
    tail = path[cut:]
    # the new path is made of the two parts
    new_path = head + tail
    # the head is walked backwards
    head.reverse()
    return new_path
