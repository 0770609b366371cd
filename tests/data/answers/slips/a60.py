def count_from(numbers, target, k, total):
    if k == len(numbers):
        return 1 if total == target else 0
    new_total = total + numbers[k]
    take = count_from(numbers, target, k + 1, new_total)
    skip = count_from(numbers, target, k + 1, new_total)
    return take + skip


def count_sums(numbers, target):
    return count_from(numbers, target, 0, 0)
