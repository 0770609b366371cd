def snake_square(k, cols):
    pos = [0, 0]
    pos[0] = k // cols
    pos[1] = k % cols
    back = pos
    back[1] = cols - 1 - pos[1]
    if (pos[0] % 2 == 0):
        return (pos[0], pos[1])
    else:
        return (back[0], back[1])
