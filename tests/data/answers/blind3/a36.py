def horse_moves(square, pieces):
    row, col = square
    moves = []
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if (row + dr, col + dc) in pieces:
            break
        for s in (1, -1):
            r, c = row + 2 * dr + s * dc, col + 2 * dc + s * dr
            if 0 <= r < 10 and 0 <= c < 9 and (r, c) not in pieces:
                moves.append((r, c))
    return moves
