def count_sums(numbers, target):
    def explore(k, total):
        if total == target:
            return 1
        if k == len(numbers):
            return 0
        with_it = explore(k + 1, total + numbers[k])
        without_it = explore(k + 1, total)
        return with_it + without_it

    return explore(0, 0)
