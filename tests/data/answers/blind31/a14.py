def how_many_times_smaller(current_error, wanted_error):
    return current_error // wanted_error


def extra_work_factor(shrink_factor):
    return shrink_factor**2


def walks_needed(walks, error, wanted):
    shrink_factor = how_many_times_smaller(error, wanted)
    return walks * extra_work_factor(shrink_factor)
