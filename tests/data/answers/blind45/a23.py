def domino_tilings(rows, cols):
    odd = False
    if (rows * cols) % 2 == 1:
        odd = True
    if odd == True:
        return 0
    if cols > rows:
        return domino_tilings(cols, rows)

    memo = {}

    # covered says which of the next cols squares already have a domino
    def count(k, covered):
        if k == rows * cols:
            return 1
        if (k, covered) in memo:
            return memo[(k, covered)]
        if covered[0] == True:
            return count(k + 1, covered[1:] + (False,))
        can_down = True
        if k // cols == rows - 1:
            can_down = False
        can_right = True
        if k % cols == cols - 1:
            can_right = False
        elif covered[1] == True:
            can_right = False
        total = 0
        if can_down == True:
            total = total + count(k + 1, covered[1:] + (True,))
        if can_right == True:
            total = total + count(k + 1, (True,) + covered[2:] + (False,))
        memo[(k, covered)] = total
        return total

    return count(0, (False,) * cols)
