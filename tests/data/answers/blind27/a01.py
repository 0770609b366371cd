from knights import Board


def walk_score(trail, height, width):
    b = Board(height, width)
    choices = []
    for i in range(len(trail)):
        choices.append(len(set(b.neighbors(trail[i])) - set(trail[:i])))
    finished = choices[-1] == 0
    if not finished:
        return 0
    product = 1
    for c in choices[:-1]:
        product = product * c
    return product
