from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    answer = []
    for p in board.neighbors(path[-1]):
        if p in path[:-2]:
            i = path.index(p)
            answer.append(path[i - 1])
    return answer
