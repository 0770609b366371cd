from knights import Board


def walk_length(side, start):
    board = Board(side)
    square, visited = start, {start}
    while True:
        best, lowest = None, 7
        for other in board.neighbors(square):
            access = len(set(board.neighbors(other)) - visited)
            if other not in visited and access < lowest:
                best, lowest = other, access
        if best is None:
            return len(visited)
        square = best
        visited.add(square)
