from dataclasses import dataclass, field


@dataclass
class Tour:
    rows: int
    cols: int
    route: list = field(default_factory=list)

    def candidates(self):
        r, c = self.route[-1]
        for long in (2, -2):
            for short in (1, -1):
                yield (r + long, c + short)
                yield (r + short, c + long)

    def allowed(self, square):
        inside = 0 <= square[0] < self.rows and 0 <= square[1] < self.cols
        return inside and square not in self.route

    def search(self, r, c):
        self.route.append([r, c])
        if len(self.route) == self.rows * self.cols:
            return True
        for square in self.candidates():
            if self.allowed(square) and self.search(*square):
                return True
        self.route.pop()
        return False


tour = Tour(rows=4, cols=5)
if tour.search(0, 0):
    for number, (r, c) in enumerate(tour.route, start=1):
        print(f"Move {number}: row {r}, column {c}")
else:
    print("Sorry, no tour.")
