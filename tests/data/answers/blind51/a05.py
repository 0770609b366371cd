def leaper_moves(a, b):
    signs = [1, -1]
    moves = []
    i = 0
    while i < 2:
        j = 0
        while j < 2:
            first = (signs[i] * a, signs[j] * b)
            second = (signs[i] * b, signs[j] * a)
            if first not in moves:
                moves.append(first)
            j = j + 1
        if second not in moves:
            moves.append(second)
        i = i + 1
    return moves
