def count_latin(table):
    size = len(table)

    # collect the empty squares
    empty = []
    for row in range(size):
        for col in range(size):
            value = table[row][col]
            if value == 0:
                empty.append((row, col))

    def fill(k):
        # everything is filled: one way
        if k == len(empty):
            return 1
        row, col = empty[k]
        this_row = table[row]
        this_col = table[:][col]
        total = 0
        for digit in range(1, size + 1):
            in_row = digit in this_row
            in_col = digit in this_col
            if not in_row and not in_col:
                # try the digit, then take it back
                table[row][col] = digit
                ways = fill(k + 1)
                total = total + ways
                table[row][col] = 0
        return total

    answer = fill(0)
    return answer
