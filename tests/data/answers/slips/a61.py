def count_sums(numbers, target):
    def f(k, t):
        if k == len(numbers):
            return 1 if t == target else 0
        return f(k + 1, t + numbers[k]) or f(k + 1, t)

    return f(0, 0)
