from knights import Board


def walk_length(side, start):
    board = Board(side)
    square = start
    visited = {start}
    while True:
        near = board.neighbors(square)
        best = -1
        lowest = 9
        i = 0
        while i < len(near):
            if near[i] not in visited:
                onward = board.neighbors(near[i])
                access = 0
                j = 0
                while j < len(onward):
                    if onward[j] not in visited:
                        access = access + 1
                    j = j + 1
                if access < lowest:
                    best = i
                    lowest = access
            i = i + 1
        if best == -1:
            return len(visited)
        square = near[best]
        visited.add(square)
