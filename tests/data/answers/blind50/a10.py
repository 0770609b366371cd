def count_sums(numbers, target):
    # negative numbers first, after them the total only goes up
    ordered = sorted(numbers)

    def explore(k, total):
        too_big = False
        if total > target:
            too_big = True
        if too_big == True:
            return 0
        if k == len(ordered):
            if total == target:
                return 1
            else:
                return 0
        return explore(k + 1, total + ordered[k]) + explore(k + 1, total)

    return explore(0, 0)
