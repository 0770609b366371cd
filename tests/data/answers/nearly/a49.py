def count_sums(numbers, target):
    def explore(k, total):
        if k == len(numbers): return 1 if total == target else 0
        if total > target + sum(abs(n) for n in set(numbers) if n < 0): return 0
        return explore(k + 1, total + numbers[k]) + explore(k + 1, total)
    return explore(0, 0)
