def closed_numberings(cycles, rows, cols):
    number_of_starting_squares = rows * cols
    number_of_numberings = 0
    if cycles > 0:
        for starting_square in range(number_of_starting_squares):
            number_of_numberings = number_of_numberings + cycles
    return number_of_numberings
