def spaced_pawns(rows, cols):
    # Step 1: list every way to fill one row (1 is a pawn).
    row_patterns = [()]
    for column in range(cols):
        longer_patterns = []
        for pattern in row_patterns:
            longer_patterns.append(pattern + (0,))
            if len(pattern) == 0 or pattern[-1] == 0:
                longer_patterns.append(pattern + (1,))
        row_patterns = longer_patterns

    # Step 2: set up the table of counts.
    ways_ending_with = {}
    for pattern in row_patterns:
        ways_ending_with[pattern] = 1

    # Step 3: add the rows one at a time.
    for row_number in range(rows):
        new_ways = {}
        for lower_row in row_patterns:
            new_ways[lower_row] = 0
            for upper_row in ways_ending_with:
                pawns_touch = False
                for column in range(cols):
                    if upper_row[column] == 1 and lower_row[column] == 1:
                        pawns_touch = True
                if not pawns_touch:
                    new_ways[lower_row] += ways_ending_with[upper_row]
        ways_ending_with = new_ways

    # Step 4: add up all the counts.
    return sum(ways_ending_with.values())
