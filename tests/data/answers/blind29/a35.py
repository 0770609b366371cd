def count_sums(numbers, target):
    def explore(k, total):
        if total == target:  # finished
            return 1
        if k == len(numbers):  # nothing left
            return 0
        return explore(k + 1, total + numbers[k]) + explore(k + 1, total)

    return explore(0, 0)
