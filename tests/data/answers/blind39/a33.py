def ways_with_one(number, target):
    return 1 if number == target else 0


def count_sums(numbers, target):
    if len(numbers) == 1:
        return ways_with_one(numbers[0], target)
    rest = numbers[1:]
    return count_sums(rest, target - numbers[0]) + count_sums(rest, target)
