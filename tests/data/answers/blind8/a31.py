def domino_tilings(rows, cols):
    memo = {}

    # ahead describes the next cols squares, x for covered
    def go(k, ahead):
        if k == rows * cols:
            return 1
        if (k, ahead) not in memo:
            n = 0
            if ahead[0] == "x":
                n = go(k + 1, ahead[1:] + ".")
            else:
                if k // cols < rows - 1:
                    n += go(k + 1, ahead[1:] + "x")
                if k % cols < cols - 1 and ahead[1] == ".":
                    n += go(k + 1, "x" + ahead[2:] + ".")
            memo[(k, ahead)] = n
        return memo[(k, ahead)]

    return go(0, "." * cols)
