def count_sums(numbers, target):
    n = len(numbers)
    last = 2 ** n - 1
    count = 0
    mask = 0
    while mask < last:
        total = 0
        rest = mask
        i = 0
        while i < n:
            if rest % 2 == 1:
                total += numbers[i]
            rest = rest // 2
            i += 1
        if total == target:
            count += 1
        mask += 1
    return count
