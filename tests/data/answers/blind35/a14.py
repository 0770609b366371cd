def snake_square(k, cols):
    row = k // cols
    n = k % cols
    col = n
    if (row % 2 != 0):
        # count back from the right
        col = cols - 1
        i = 0
        while (i < n):
            col = col - 1
            i = i + 1
        return (row, col)
