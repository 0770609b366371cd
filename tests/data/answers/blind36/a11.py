def count_sums(numbers, target):
    has_negative = False
    for n in numbers:
        if n < 0:
            has_negative = True

    def explore(k, total):
        if has_negative == False:
            if total > target:  # only safe with no negatives
                return 0
        if k == len(numbers):
            if total == target:
                return 1
            else:
                return 0
        else:
            return explore(k + 1, total + numbers[k]) + explore(k + 1, total)

    return explore(0, 0)
