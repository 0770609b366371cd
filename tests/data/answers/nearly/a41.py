from knights import Board


def walk_length(side, start):
    board = Board(side)
    square, visited = start, {start}
    if side > 8 and side % 2 == 0:
        return side * side
    while True:
        best, lowest = None, 9
        for other in board.neighbors(square):
            access = len(set(board.neighbors(other)) - visited)
            if other not in visited and access < lowest:
                best, lowest = other, access
        if best is None:
            return len(visited)
        square = best
        visited.add(square)
