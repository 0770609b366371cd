from knights import KNIGHT


def accessibility_table(height, width, been):
    doors = [[0 for j in range(width)] for i in range(height)]
    # every open square gives a point to the squares it can jump to
    for i in range(height):
        for j in range(width):
            if (i, j) in been:
                doors[i][j] = 0
                continue
            for a, b in KNIGHT:
                if 0 <= i + a < height and 0 <= j + b < width:
                    doors[i + a][j + b] += 1
    return doors
