def subset_sums(numbers):
    sums = [0]
    for number in numbers:
        sums = sums + [total + number for total in sums]
    return sums


def count_sums(numbers, target):
    return subset_sums(numbers).count(target)
