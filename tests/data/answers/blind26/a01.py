from knights import Board


def finishes(links, here, todo):
    if not todo:
        return 1
    return sum(finishes(links, hop, todo - {hop}) for hop in links[here] & todo)


def tour_count(rows, cols):
    b = Board(rows, cols)
    links = {spot: set(b.neighbors(spot)) for spot in b}
    answer = 0
    for spot in links:
        answer += finishes(links, spot, set(links) - {spot})
    return answer
