# Homework 6 - knights tour
N = 5
board = [[0 for i in range(N)] for j in range(N)]
xs = [2, 1, -1, -2, -2, -1, 1, 2]
ys = [1, 2, 2, 1, -1, -2, -2, -1]
found = False

def go(x, y, n):
    global found
    board[x][y] = n
    if n == N * N:
        found = True
        return
    for i in range(8):
        a = x + xs[i]
        b = y + ys[i]
        if a >= 0 and a < N and b >= 0 and b < N:
            if board[a][b] == 0:
                go(a, b, n + 1)
                if found:
                    return

go(0, 0, 1)
if found:
    for row in board:
        print(row)
else:
    print("no solution")
