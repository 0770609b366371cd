from knights import Board


def walk_length(side, start):
    board = Board(side)
    square, visited = start, {start}
    while True:
        free = [s for s in board.neighbors(square) if s not in visited]
        if not free:
            return len(visited)
        square = min(free, key=lambda s: len(board.neighbors(s)))
        visited.add(square)
