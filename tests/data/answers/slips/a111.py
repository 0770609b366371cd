from knights import Board


def ordered(board, square, visited):
    near = board.neighbors(square)
    squares = []
    counts = []
    i = 0
    while i < len(near):
        if near[i] not in visited:
            onward = board.neighbors(near[i])
            count = 0
            j = 0
            while j < len(onward):
                if onward[j] not in visited:
                    count += 1
                j += 1
            pos = 0
            while pos < len(counts) and counts[pos] <= count:
                pos += 1
            squares.insert(pos, near[i])
            counts.insert(pos, count)
        i += 1
    return squares


def sure_tour(rows, cols, start):
    board = Board(rows, cols)
    path = [start]
    visited = {start}
    options = [ordered(board, start, visited)]
    index = [0]
    while len(path) > 0:
        if len(path) == rows * cols:
            return path
        top = len(path) - 1
        if index[top] < len(options[top]):
            square = options[top][index[top]]
            index[top] += 1
            if square not in visited:
                visited.add(square)
                path.append(square)
                options.append(ordered(board, square, visited))
                index.append(0)
        else:
            path.pop()
            options.pop()
            index.pop()
    return None
