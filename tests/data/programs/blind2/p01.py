# Intro to Programming, homework 9
# The horse has to step on every square one time

size = int(input("How big is the board? "))
first_row = int(input("Starting row (from 0)? "))
first_col = int(input("Starting column (from 0)? "))

board = []
for i in range(size):
    line = []
    for j in range(size):
        line.append(0)
    board.append(line)


def jump(row, col, number):
    board[row][col] = number
    if number == size * size:
        return True

    if row - 2 >= 0 and col + 1 < size:
        if board[row - 2][col + 1] == 0:
            if jump(row - 2, col + 1, number + 1) == True:
                return True
    if row - 1 >= 0 and col + 2 < size:
        if board[row - 1][col + 2] == 0:
            if jump(row - 1, col + 2, number + 1) == True:
                return True
    if row + 1 < size and col + 2 < size:
        if board[row + 1][col + 2] == 0:
            if jump(row + 1, col + 2, number + 1) == True:
                return True
    if row + 2 < size and col + 1 < size:
        if board[row + 2][col + 1] == 0:
            if jump(row + 2, col + 1, number + 1) == True:
                return True
    if row + 2 < size and col - 1 >= 0:
        if board[row + 2][col - 1] == 0:
            if jump(row + 2, col - 1, number + 1) == True:
                return True
    if row + 1 < size and col - 2 >= 0:
        if board[row + 1][col - 2] == 0:
            if jump(row + 1, col - 2, number + 1) == True:
                return True
    if col - 2 >= 0:
        if board[row - 1][col - 2] == 0:
            if jump(row - 1, col - 2, number + 1) == True:
                return True
    if row - 2 >= 0 and col - 1 >= 0:
        if board[row - 2][col - 1] == 0:
            if jump(row - 2, col - 1, number + 1) == True:
                return True

    board[row][col] = 0
    return False


answer = jump(first_row, first_col, 1)
print()
if answer == True:
    print("I found it!")
    for i in range(size):
        for j in range(size):
            print(board[i][j], end="\t")
        print()
else:
    print("Sorry, there is no way")
