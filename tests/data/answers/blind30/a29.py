def count_sums(numbers, target):
    n = len(numbers)

    def explore(k, total):
        if k == n:
            return 1 if total == target else 0
        j = 0
        i = k
        while i < n:
            if numbers[i] < 0:
                j += 1
            i += 1
        if j == 0 and total >= target:
            return 0
        return explore(k + 1, total + numbers[k]) + explore(k + 1, total)

    return explore(0, 0)
