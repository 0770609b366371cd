def spiral_position(square, side):
    r, c = square; m = (side - 1) / 2; k = int(m - max(abs(r - m), abs(c - m))); n = side - 2*k; r -= k; c -= k
    return side*side - n*n + (r + c if r <= c else 4*(n-1) - r - c)
