def count_sums(numbers, target):
    def explore(k, total):
        if k == len(numbers):
            if total == target:
                return 1
            else:
                return 0
        count = explore(k + 1, total)
        take = True
        if total + numbers[k] > target:
            take = False
            # a negative number can bring it down again
            if k + 1 < len(numbers):
                if numbers[k + 1] < 0:
                    take = True
        if take:
            count += explore(k + 1, total + numbers[k])
        return count

    return explore(0, 0)
