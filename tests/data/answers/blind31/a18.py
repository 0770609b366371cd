def odd_squares(rows, cols):
    a = []
    i = 0
    while i < rows:
        j = 0
        while j < cols:
            k = i + j
            if k % 2 == 1:
                a.append((i, j))
            j += 1
        i += 1
    return a
