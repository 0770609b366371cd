from knights import Board


def walk_length(side, start):
    board = Board(side)
    square, visited = start, {start}
    while True:
        best, lowest = None, 9
        for other in board.neighbors(square):
            onward = set(board.neighbors(other)) - visited
            access = len(onward)
            if other not in visited and 0 <= access < lowest:
                best, lowest = other, access
        if best is None:
            return len(visited)
        square = best
        visited.add(square)
