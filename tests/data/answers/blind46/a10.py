def domino_tilings(rows, cols):
    # A state is the set of squares ahead that are covered already
    nothing_covered = frozenset()
    ways = {nothing_covered: 1}
    new_ways = {}

    for row in range(rows):
        for col in range(cols):
            here = (row, col)
            right = (row, col + 1)
            below = (row + 1, col)

            for state, count in ways.items():
                options = []
                if here in state:
                    # Covered already, just move on
                    options.append(state - {here})
                else:
                    # Lay a domino across
                    fits_across = col + 1 < cols and right not in state
                    if fits_across:
                        options.append(state | {right})
                    # Lay a domino downwards
                    fits_down = row + 1 < rows
                    if fits_down:
                        options.append(state | {below})

                for option in options:
                    so_far = new_ways.get(option, 0)
                    new_ways[option] = so_far + count

            # Go on to the next square
            ways = dict(new_ways)

    answer = ways.get(nothing_covered, 0)
    return answer
