def count_sums(numbers, target):
    s = [0]
    for x in numbers:
        s += [t + x for t in s]
    return s.count(target)
