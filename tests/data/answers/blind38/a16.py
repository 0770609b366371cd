def count_sums(numbers, target):
    def explore(k, total):
        if k == len(numbers):
            if total == target:
                return 1
            else:
                return 0
        else:
            if total > target:
                negative_left = False
                for i in range(k + 1, len(numbers)):
                    if numbers[i] < 0:
                        negative_left = True
                if not negative_left:  # prune
                    return 0
            return explore(k + 1, total + numbers[k]) + explore(k + 1, total)

    return explore(0, 0)
