from knights import Board


def forced_ends(trail, height, width):
    b = Board(height, width)
    open_squares = set(b) - set(trail)
    one_door = set()
    for s in open_squares:
        if len(open_squares & set(b.neighbors(s))) == 1:
            one_door.add(s)
    for t in trail:
        one_door -= set(b.neighbors(t))
    return sorted(one_door)
