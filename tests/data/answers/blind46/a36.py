def times_smaller(old, new):
    return old // new


def walks_needed(walks, error, wanted):
    factor = times_smaller(wanted, error)
    return walks * factor ** 2
