from knights import KNIGHT


def ride(here, todo):
    if len(todo) == 0:
        return []
    for jump in KNIGHT:
        there = (here[0] + jump[0], here[1] + jump[1])
        if there in todo:
            later = ride(there, todo - {there})
            if later:
                return [there] + later
    return None


def find_tour(tall, wide, origin):
    todo = {(y, x) for y in range(tall) for x in range(wide)}
    todo.remove(origin)
    hops = ride(origin, todo)
    if hops is None:
        return None
    return [origin] + hops
