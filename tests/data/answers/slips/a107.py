def spaced_pawns(rows, cols):
    row_patterns = [""]
    for column in range(cols):
        longer_patterns = []
        for pattern in row_patterns:
            longer_patterns.append(pattern + "0")
            if not pattern.endswith("1"):
                longer_patterns.append(pattern + "1")
        row_patterns = longer_patterns

    ways_by_last_row = {}
    for pattern in row_patterns:
        ways_by_last_row[pattern] = 1

    for row in range(1, rows):
        next_ways = {}
        for lower_pattern in row_patterns:
            next_ways[lower_pattern] = 0
            for upper_pattern in row_patterns:
                pawns_touch = False
                for column in range(cols):
                    if upper_pattern[column] and lower_pattern[column]:
                        pawns_touch = True
                if not pawns_touch:
                    next_ways[lower_pattern] += ways_by_last_row[upper_pattern]
        ways_by_last_row = next_ways
    return sum(ways_by_last_row.values())
