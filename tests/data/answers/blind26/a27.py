def is_tour(path, rows, cols):
    everything = [(y, x) for y in range(rows) for x in range(cols)]
    if sorted(path) != everything:
        return False
    todo = list(path)
    while len(todo) > 1:
        y1, x1 = todo.pop(0)
        y2, x2 = todo.pop(0)
        if (y1 - y2) ** 2 + (x1 - x2) ** 2 != 5:
            return False
    return True
