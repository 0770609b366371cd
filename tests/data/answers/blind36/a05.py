def both_directions(number):
    number *= 2
    return number


def closed_numberings(cycles, rows, cols):
    total = cycles * rows * cols
    both_directions(total)
    return total
