def orders(digits):
    if digits == []:
        return [[]]
    return [[d] + more for d in digits for more in orders([e for e in digits if e != d])]


def count_latin(table):
    n = len(table)
    lines = orders(list(range(1, n + 1)))

    def stack_up(y, above):
        if y == n:
            return 1
        ways = 0
        for line in lines:
            fits = all(table[y][x] in (0, line[x]) for x in range(n))
            differs = all(line[x] != above[x] for x in range(n))
            if fits and differs:
                ways += stack_up(y + 1, line)
        return ways

    return stack_up(0, [0] * n)
