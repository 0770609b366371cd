from knights import Board


def has_path(board, start, length):
    path = [start]

    def grow():
        # is the path long enough?
        size = len(path)
        if size == length:
            return True
        # look at the squares next to the end
        last = path[-1]
        options = board.neighbors(last)
        for square in options:
            is_free = square not in path
            if is_free:
                # go there, search on, and come back
                path.append(square)
                worked = grow()
                path.pop()
                return worked
        # nowhere to go
        return False

    answer = grow()
    return answer
