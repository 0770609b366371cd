from collections import deque


def other_way_round(loop, start):
    ring = deque()
    ring.extendleft(loop)
    while ring[0] != start:
        ring.rotate()
    return list(ring)
