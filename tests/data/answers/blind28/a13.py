from knights import Board


def finishes(field, here, todo):
    if todo == []:
        return 1
    n = 0
    for spot in todo:
        if spot in field.neighbors(here):
            todo.remove(spot)
            n += finishes(field, spot, todo)
            todo.append(spot)
    return n


def tour_count(tall, wide):
    field = Board(tall, wide)
    answer = 0
    for origin in field:
        answer += finishes(field, origin, [s for s in field if s != origin])
    return answer
