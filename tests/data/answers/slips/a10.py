from knights import Board


def walk_length(side, start):
    board = Board(side)

    def walk(square, visited):
        best, lowest = None, 9
        for other in board.neighbors(square):
            access = len(set(board.neighbors(other)) - visited)
            if other not in visited and access < lowest:
                best = other
                lowest -= 1
        if best is None:
            return len(visited)
        return walk(best, visited | {best})

    return walk(start, {start})
