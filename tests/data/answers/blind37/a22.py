def walks_needed(walks, error, wanted):
    # how many times smaller the error has to get
    shrink_factor = error // wanted
    # the error goes with the square root, so square the factor
    work_factor = shrink_factor ^ 2
    # that many times more walks
    total_walks = walks * work_factor
    return total_walks
