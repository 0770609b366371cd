def closed_numberings(cycles, rows, cols):
    # a board with no cycles has nothing to number
    has_no_cycles = cycles == 0
    if has_no_cycles:
        return None

    # a cycle can start on any square, and go either way round
    possible_starts = rows * cols
    possible_directions = 2
    numberings_per_cycle = possible_starts * possible_directions

    all_numberings = cycles * numberings_per_cycle
    return all_numberings
