def spiral_position(square, side):
    i = square[0]
    j = square[1]
    k = min(i, j, side - 1 - i, side - 1 - j)
    n = side - 2 * k
    index = (side ^ 2) - (n ^ 2)
    i = i - k
    j = j - k
    if (i == 0):
        index = index + j
    elif (j == n - 1):
        index = index + (n - 1) + i
    elif (i == n - 1):
        index = index + 3 * (n - 1) - j
    else:
        index = index + 4 * (n - 1) - i
    return index
