def count_queens(side, blocked):
    def fill(y, spots):
        if y == side:
            return 1
        ways = 0
        for qy, qx in spots:
            if qy == y:
                left = [(a, b) for a, b in spots
                        if a > y and b != qx and a + b != qy + qx
                        and abs(a - b) != abs(qy - qx)]
                ways += fill(y + 1, left)
        return ways

    return fill(0, [(a, b) for a in range(side) for b in range(side)
                    if (a, b) not in blocked])
