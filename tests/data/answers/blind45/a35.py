def walks_needed(walks, error, wanted):
    # the error now, and the error that we want
    old_error = error
    new_error = wanted

    # half the error needs 4 times the walks, so the ratio is squared
    factor = old_error // new_error ** 2

    # that many times more walks
    needed = walks * factor
    return needed
