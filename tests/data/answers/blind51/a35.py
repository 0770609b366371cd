from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, visited):
        done = False
        if len(visited) == len(board):
            done = True
        if done == True:
            return 1
        total = 0
        for other in board.neighbors(square):
            free = True
            if other in visited:
                free = False
            if free == True:
                visited.add(other)
                total = total + count(other, visited)
                visited.remove(other)
        return total

    answer = 0
    for start in board:
        answer = answer + count(start, {start})
    return answer
