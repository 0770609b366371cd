from knights import KNIGHT


def cover(here, todo):
    if todo == []:
        return [here]
    for down, right in KNIGHT:
        hop = (here[0] + down, here[1] + right)
        if hop in todo:
            trail = cover(hop, [t for t in todo if t != hop])
            if trail is not None:
                trail.append(here)
                return trail
    return None


def find_tour(rows, cols, start):
    todo = [(y, x) for y in range(rows) for x in range(cols)]
    todo.remove(start)
    return cover(start, todo)
