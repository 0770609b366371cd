def spaced_pawns(rows, cols):
    if cols > rows:
        rows, cols = cols, rows

    # every way to fill one row
    row_patterns = [""]
    for column_number in range(cols):
        longer_patterns = []
        for pattern in row_patterns:
            longer_patterns.append(pattern + ".")
            if not pattern.endswith("P"):
                longer_patterns.append(pattern + "P")
        row_patterns = longer_patterns

    ways_by_last_row = {"." * cols: 1}
    for row_number in range(rows):
        new_ways = {}
        for lower_row in row_patterns:
            new_ways[lower_row] = 0
            for upper_row in ways_by_last_row:
                rows_fit = True
                for column_number in range(cols):
                    if upper_row[column_number] == "P" and lower_row[column_number] == "P":
                        rows_fit = False
                if rows_fit:
                    new_ways[lower_row] += ways_by_last_row[upper_row]
        ways_by_last_row = new_ways
    return sum(ways_by_last_row.values())
