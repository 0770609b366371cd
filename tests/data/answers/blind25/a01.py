from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)

    def doors(sq):
        return len([n for n in b.neighbors(sq) if n not in path])

    near = b.neighbors(path[-1])
    return [sq for sq in b if sq not in path and sq not in near and doors(sq) == 1]
