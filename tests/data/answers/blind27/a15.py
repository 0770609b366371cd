def cut_side(n):
    if n <= 10:
        return [n]
    pieces = [6] * (n // 6)
    pieces[-1] += n % 6
    return pieces
