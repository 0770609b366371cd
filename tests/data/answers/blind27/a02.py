from knights import Board


def finishes(b, at, remaining):
    if not remaining:
        return 1
    n = 0
    for hop in b.neighbors(at):
        if hop in remaining:
            n = n + finishes(b, hop, remaining - {hop})
    return n


def tour_count(height, width):
    b = Board(height, width)
    everything = set(b)
    answer = 0
    for s in everything:
        answer = answer + finishes(b, s, everything - {s})
    return answer
