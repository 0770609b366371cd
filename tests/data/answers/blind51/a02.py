def count_sums(numbers, target):
    how_many = len(numbers)

    def explore(k, total):
        # no pruning: a negative number can bring the total down again
        finished = k == how_many
        if finished:
            hit = total == target
            return 1 if hit else 0
        current = numbers[k]
        next_k = k + 1
        # first choice: take this number
        new_total = total + current
        ways_with = explore(next_k, new_total)
        # second choice: leave it out
        ways_without = explore(next_k, total)
        ways = ways_with + ways_without
        return ways

    answer = explore(0, 0)
    return answer
