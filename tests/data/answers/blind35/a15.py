def count_sums(numbers, target):
    def explore(k, total):
        if total == target:  # finished
            return 1
        count = 0
        for i in range(k, len(numbers)):
            count += explore(i + 1, total + numbers[i])
        return count

    return explore(0, 0)
