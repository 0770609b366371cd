def legal_moves(square, rows, cols):
    # a knight's jump always has length root 5
    y, x = square
    return [
        (r, c)
        for c in range(max(0, x - 2), min(cols, x + 3))
        for r in range(max(0, y - 2), min(rows, y + 3))
        if (r - y) ** 2 + (c - x) ** 2 == 5
    ]
