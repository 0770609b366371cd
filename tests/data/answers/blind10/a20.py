from knights import Board


def walk_length(side, start):
    board = Board(side)
    square, visited = start, {start}
    while True:
        best, lowest = None, 9
        for other in board.neighbors(square):
            if other in visited:
                continue
            access = 0
            for third in board.neighbors(other):
                if third not in visited:
                    access += 1
            if best is None or access < lowest:
                best, lowest = other, access
        if best is None:
            return len(visited)
        square = best
        visited.add(square)
