import math

def nearest_first(points):
    route = list(points[:1])
    todo = list(points[1:])
    while todo:
        choice = todo[0]
        shortest = math.dist(route[-1], choice)
        for p in todo:
            if math.dist(route[-1], p) < shortest:
                choice = p
        todo.remove(choice)
        route.append(choice)
    return route
