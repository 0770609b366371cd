def count_queens(n, broken):
    def place(y, files, rising, falling):
        if y == n:
            return 1
        ways = 0
        for x in range(n):
            up = y + x
            down = abs(y - x)
            if (y, x) in broken or x in files or up in rising or down in falling:
                continue
            ways += place(y + 1, files + [x], rising + [up], falling + [down])
        return ways

    return place(0, [], [], [])
