# Converted from my Java lab
class KnightsTour(object):
    X_MOVES = [1, 2, 2, 1, -1, -2, -2, -1]
    Y_MOVES = [2, 1, -1, -2, -2, -1, 1, 2]

    def __init__(self, boardSize):
        self.boardSize = boardSize
        self.visited = [[False for j in range(boardSize)] for i in range(boardSize)]
        self.order = [[0 for j in range(boardSize)] for i in range(boardSize)]

    def getBoardSize(self):
        return self.boardSize

    def isSafe(self, x, y):
        if (x < 0 or x >= self.getBoardSize()):
            return False
        if (y < 0 or y >= self.getBoardSize()):
            return False
        return (self.visited[x][y] == False)

    def solve(self, x, y, moveCount):
        self.visited[x][y] = True
        self.order[x][y] = moveCount
        if (moveCount == self.getBoardSize() * self.getBoardSize()):
            return True
        nextX = x
        nextY = y
        for i in range(0, len(KnightsTour.X_MOVES)):
            nextX += KnightsTour.X_MOVES[i]
            nextY += KnightsTour.Y_MOVES[i]
            if (self.isSafe(nextX, nextY)):
                if (self.solve(nextX, nextY, moveCount + 1)):
                    return True
        self.visited[x][y] = False
        self.order[x][y] = 0
        return False

    def toString(self):
        result = ""
        for i in range(0, self.getBoardSize()):
            for j in range(0, self.getBoardSize()):
                result += str(self.order[i][j]) + "\t"
            result += "\n"
        return result


tour = KnightsTour(5)
if (tour.solve(0, 0, 1)):
    print(tour.toString())
else:
    print("No solution exists.")
