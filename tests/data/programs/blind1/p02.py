"""Knight's tour with objects."""


class Square:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.order = None
        self.links = []

    def exits(self):
        return [s for s in self.links if s.order is None]


class Board:
    def __init__(self, height, width):
        self.width = width
        self.squares = [Square(r, c) for r in range(height) for c in range(width)]
        for a in self.squares:
            for b in self.squares:
                if abs((a.row - b.row) * (a.col - b.col)) == 2:
                    a.links.append(b)

    def tour(self, square, number=1):
        square.order = number
        if number == len(self.squares):
            return True
        for other in sorted(square.exits(), key=lambda s: len(s.exits())):
            if self.tour(other, number + 1):
                return True
        square.order = None
        return False

    def __str__(self):
        text = ""
        for s in self.squares:
            text += f"{s.order:4}"
            if s.col == self.width - 1:
                text += "\n"
        return text


if __name__ == "__main__":
    b = Board(6, 7)
    if b.tour(b.squares[10]):
        print(b)
    else:
        print("There is no tour.")
