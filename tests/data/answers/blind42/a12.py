def power(number, times):
    # Base case: no copies at all.
    if times == 0:
        return 1
    # Make the problem smaller.
    remaining_times = times - 1
    # Let the recursion do the work.
    product_of_copies = power(number, remaining_times)
    # Give back the answer.
    return product_of_copies
