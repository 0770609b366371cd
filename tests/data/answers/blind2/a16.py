from knights import Board


def all_tours(rows, cols, start, end):
    board = Board(rows, cols)

    def backwards(square, left):
        if square == start:
            if not left:
                yield [square]
            return
        for before in left.intersection(board.neighbors(square)):
            for part in backwards(before, left - {before}):
                yield part + [square]

    return [*backwards(end, frozenset(board) - {end})]
