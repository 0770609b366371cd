def walks_needed(walks, error, wanted):
    total_walks = walks
    current_error = error
    while current_error > wanted:
        current_error = current_error - wanted
        total_walks = total_walks + 3 * walks
    return total_walks
