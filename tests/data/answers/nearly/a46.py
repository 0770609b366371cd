from knights import KNIGHT


def free_squares(grid, square):
    near = [(square[0] + a, square[1] + b) for a, b in KNIGHT]
    return [(r, c) for r, c in near if 0 <= c < 8 and 0 < r * 8 + c < 64 and grid[r][c] == 0]
