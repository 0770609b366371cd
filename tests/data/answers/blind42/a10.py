from knights import Board


def walk_length(side, start):
    board = Board(side)
    square = start
    visited = [start]
    for step in range(side * side):
        best = None
        lowest = 9
        for other in board.neighbors(square):
            if other not in visited:
                access = 0
                for onward in board.neighbors(other):
                    if onward not in visited:
                        access += 1
                if access < lowest:
                    best = other
                    lowest = access
        if best is None:
            break
        square = best
        visited.append(square)
    return len(visited)
