def legal_moves(square, rows, cols):
    y, x = square
    spots = []
    for line in range(max(0, y - 2), min(rows, y + 3)):
        if line == y:
            continue
        sideways = 3 - abs(line - y)
        if x - sideways >= 0:
            spots.append((line, x - sideways))
        if x + sideways < cols:
            spots.append((line, x + sideways))
    return spots
