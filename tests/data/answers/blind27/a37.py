def is_tour(trip, height, width):
    todo = []
    for i in range(height * width):
        todo.append((i // width, i % width))
    before = None
    for spot in trip:
        if spot not in todo:
            return False
        todo.remove(spot)
        if before != None:
            if (spot[0] - before[0]) ** 2 + (spot[1] - before[1]) ** 2 != 5:
                return False
        before = spot
    return todo == []
