from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)
    n = rows * cols

    def count(square, visited):
        total = 0
        near = board.neighbors(square)
        i = 0
        while i < len(near):
            if near[i] not in visited:
                visited.add(near[i])
                if len(visited) == n:
                    total += 1
                else:
                    total += count(near[i], visited)
                visited.remove(near[i])
            i += 1
        return total

    result = 0
    r = 0
    while r < rows:
        c = 0
        while c < cols:
            result += count((r, c), {(r, c)})
            c += 1
        r += 1
    return result
