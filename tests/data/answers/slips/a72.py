def count_sums(numbers, target):
    def explore(k, chosen):
        if k == len(numbers):
            return 1 if sum(chosen) == target else 0
        without = explore(k + 1, chosen)
        chosen.append(numbers[k])
        return without + explore(k + 1, chosen)

    return explore(0, [])
