from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, visited):
        finished = False
        if len(visited) == len(board):
            finished = True
        if finished == True:
            return 1
        total = 0
        for other in board.neighbors(square):
            if other in visited:
                continue
            visited.add(other)
            total += count(other, visited)
            visited = visited - {other}
        return total

    answer = 0
    for start in board:
        answer = answer + count(start, {start})
    return answer
