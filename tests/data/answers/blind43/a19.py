def count_sums(numbers, target):
    a = list(numbers)
    n = len(a)

    def f(k, t):
        if k == n:
            return 1 if t == target else 0
        if t > target and a[k] >= 0:
            return 0
        return f(k + 1, t + a[k]) + f(k + 1, t)

    return f(0, 0)
