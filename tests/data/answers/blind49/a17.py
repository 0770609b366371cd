def spiral_position(square, side):
    r = square[0]
    c = square[1]
    k = min(r, c, side - 1 - r, side - 1 - c)
    n = side - 2 * k
    index = side * side - n * n
    i = r - k
    j = c - k
    if i == 0:
        index = index + j
    elif j == n - 1:
        index = index + (n - 1) + i
    elif i == n - 1:
        index = index + 2 * (n - 1) + (n - 1 - j)
    else:
        index = index + 3 * (n - 1) + (n - 1 - i)
    return index
