from knights import Board


def all_tours(rows, cols, start, end):
    b = Board(rows, cols)
    if start == end:
        return [[start]] if len(b) == 1 else []
    trails = [[start]]
    for _ in range(len(b) - 2):
        longer = []
        for trail in trails:
            for hop in b.neighbors(trail[-1]):
                if hop != end and hop not in trail:
                    longer.append(trail + [hop])
        trails = longer
    return [trail + [end] for trail in trails]
