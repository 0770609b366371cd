from knights import Board


def doors(board, square, visited):
    count = 0
    for other in board.neighbors(square):
        if other not in visited:
            count += 1
    return count


def walk_length(side, start):
    board = Board(side)
    square, visited = start, {start}
    while True:
        best, lowest = None, 9
        for other in board.neighbors(square):
            if other not in visited:
                access = doors(board, other, visited)
                if access < lowest:
                    best, lowest = other, access
        if best is None:
            return len(visited)
        square = best
        visited.add(square)
