def spiral_position(square, side):
    r, c = square
    ring = min(r, c, side-1-r, side-1-c)
    inner = side - 2*ring
    before = side*side - inner*inner
    d = (r - ring) + (c - ring)
    # above the diagonal we walk away from the ring's corner, below it we come home
    if r <= c:
        return before + d
    return before + 4*(inner-1) - d
