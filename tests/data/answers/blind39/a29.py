from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, visited):
        if len(visited) == len(board):
            return 1
        total = 0
        near = board.neighbors(square)
        k = 0
        while k < len(near):
            if near[k] not in visited:
                visited.add(near[k])
                total += count(near[k], visited)
                visited.remove(near[k])
            k += 1
        return total

    answer = 0
    r = 0
    c = 0
    while r < rows:
        while c < cols:
            answer += count((r, c), {(r, c)})
            c += 1
        r += 1
    return answer
