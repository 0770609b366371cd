def count_sums(numbers, target):
    how_many = len(numbers)

    def explore(k, total):
        # No pruning: a negative number can bring the total down again
        finished = k == how_many
        if finished:
            hit = total == target
            return 1 if hit else 0

        # Either take this number...
        current = numbers[k]
        bigger_total = total + current
        ways_with = explore(k + 1, bigger_total)

        # ...or leave it out
        ways_without = explore(k + 1, total)

        all_ways = ways_with + ways_without
        return all_ways

    answer = explore(0, 0)
    return answer
