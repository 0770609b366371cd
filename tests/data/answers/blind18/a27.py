from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    answer = []
    for i in range(len(path) - 1):
        if path[i] in board.neighbors(path[-1]):
            answer.append(path[i + 1])
    return answer
