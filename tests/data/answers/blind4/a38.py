from knights import Board

class Search:
    def __init__(self, board, end):
        self.board = board
        self.end = end
        self.path = []
        self.tours = []

    def visit(self, square):
        self.path.append(square)
        if square == self.end:
            if len(self.path) == len(self.board):
                self.tours.append(self.path)
        else:
            for n in self.board.neighbors(square):
                if n not in self.path:
                    self.visit(n)
        self.path.pop()

def all_tours(rows, cols, start, end):
    s = Search(Board(rows, cols), end)
    s.visit(start)
    return s.tours
