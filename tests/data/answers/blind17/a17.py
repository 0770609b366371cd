from knights import Board

def all_tours(rows, cols, start, end):
    board = Board(rows, cols)
    found = []
    path = []

    def visit(sq):
        path.append(sq)
        if len(path) == rows*cols and sq == end:
            found.append(path.copy())
            return
        for n in board.neighbors(sq):
            if n not in path:
                visit(n)
        path.pop()

    visit(start)
    return found
