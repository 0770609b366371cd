def count_sums(numbers, target):
    n = len(numbers)

    def explore(k, total):
        count = 0
        if total == target:
            return 1
        i = k
        while i < n:
            count += explore(i + 1, total + numbers[i])
            i += 1
        return count

    return explore(0, 0)
