def spiral_position(square, side):
    row, col = square
    ring = min({row, col, side - 1 - row, side - 1 - col})
    inner = side - 2 * ring
    before = side * side - inner * inner
    r, c = row - ring, col - ring
    last = inner - 1
    steps = {"out": r + c, "back": 4 * last - r - c}
    if r == 0 or c == last:
        return before + steps["out"]
    return before + steps["back"]
