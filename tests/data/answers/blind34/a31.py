from knights import Board


def tour_count(rows, cols):
    board = Board(rows, cols)

    def count(square, visited):
        found = False
        total = 0
        if len(visited) == len(board):
            found = True
        else:
            for other in board.neighbors(square):
                if other not in visited:
                    visited.add(other)
                    total += count(other, visited)
                    visited.remove(other)
                    if total > 0:
                        found = True
        if found:
            return 1
        else:
            return total

    return sum(count(start, {start}) for start in board)
