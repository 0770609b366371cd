def walks_needed(walks, error, wanted):
    times_smaller = error // wanted
    return walks * times_smaller * 2
