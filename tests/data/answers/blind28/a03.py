def is_tour(trip, tall, wide):
    todo = []
    for y in range(tall):
        for x in range(wide):
            todo.append((y, x))
    before = None
    for spot in trip:
        if spot not in todo:
            return False
        todo.remove(spot)
        if before is not None:
            dy = spot[0] - before[0]
            dx = spot[1] - before[1]
            if dy * dy + dx * dx != 5:
                return False
        before = spot
        if len(todo) == 0:
            return True
    return len(todo) == 0
