from knights import KNIGHT


def rest_of_tour(here, todo):
    """The squares from here to the end, or None."""
    if len(todo) == 0:
        return [here]
    for down, right in KNIGHT:
        there = (here[0] + down, here[1] + right)
        if there in todo:
            tail = rest_of_tour(there, todo - {there})
            if tail is not None:
                return [here] + tail
    return None


def find_tour(rows, cols, start):
    todo = set()
    for r in range(rows):
        for c in range(cols):
            todo.add((r, c))
    return rest_of_tour(start, todo - {start})
