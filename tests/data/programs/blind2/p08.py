# OOP lab 5 - Board and Knight
class Board:
    def __init__(self, rows, cols):
        self.rows = rows
        self.cols = cols
        self._cells = [[None] * cols for _ in range(rows)]

    def is_open(self, r, c):
        return 0 <= r < self.rows and 0 <= c < self.cols and self._cells[r][c] is None

    def put(self, r, c, n):
        self._cells[r][c] = n

    def clear(self, r, c):
        self._cells[r][c] = None

    def area(self):
        return self.rows * self.cols

    def show(self):
        for row in self._cells:
            print("|" + "|".join("  " if n is None else f"{n:2}" for n in row) + "|")


class Knight:
    JUMPS = {"NNE": (-2, 1), "ENE": (-1, 2), "ESE": (1, 2), "SSE": (2, 1),
             "SSW": (2, -1), "WSW": (1, -2), "WNW": (-1, -1), "NNW": (-2, -1)}

    def __init__(self, board):
        self.board = board
        self.history = []

    def go(self, r, c):
        self.history.append((r, c))
        self.board.put(r, c, len(self.history))

    def retreat(self):
        self.board.clear(*self.history.pop())

    def explore(self):
        if len(self.history) == self.board.area():
            return True
        r, c = self.history[-1]
        for dr, dc in self.JUMPS.values():
            if self.board.is_open(r + dr, c + dc):
                self.go(r + dr, c + dc)
                if self.explore():
                    return True
                self.retreat()
        return False


def main():
    board = Board(4, 5)
    knight = Knight(board)
    knight.go(0, 0)
    if knight.explore():
        print("Tour complete")
        board.show()
    else:
        print("The knight gave up")


main()
