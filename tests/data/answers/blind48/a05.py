def count_sums(numbers, target):
    n = len(numbers)
    count = 0
    if target == 0:
        count += 1  # the empty subset
    i = 0
    while i < n:
        total = 0
        j = i
        while j < n:
            total += numbers[j]
            if total == target:
                count += 1
            j += 1
        i += 1
    return count
