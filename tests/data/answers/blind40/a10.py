from knights import Board


def ranked(board, square, visited):
    result = []
    for other in board.neighbors(square):
        if other not in visited:
            access = 0
            for onward in board.neighbors(other):
                if onward not in visited:
                    access += 1
            result.append((other, access))
    return sorted(result, key=rating)


def rating(pair):
    return pair[1]


def sure_tour(rows, cols, start):
    # odd boards have no tour from these squares
    if rows % 2 == 1:
        if cols % 2 == 1:
            if (start[0] + start[1]) % 2 == 1:
                return None
    board = Board(rows, cols)
    path = [start]
    visited = {start}
    untried = [ranked(board, start, visited)]
    finished = False
    failed = False
    while not finished and not failed:
        if len(path) == len(board):
            finished = True
        else:
            if len(untried[-1]) > 0:
                square, _ = untried[-1].pop(0)
                path.append(square)
                visited.add(square)
                untried.append(ranked(board, square, visited))
            else:
                untried.pop()
                visited.remove(path.pop())
                if len(path) == 0:
                    failed = True
    if finished:
        return path
    else:
        return None
