def domino_tilings(rows, cols):
    known_answers = {}

    def count_from(position, covered_squares):
        while position in covered_squares:
            position = position + 1
        if position == rows * cols:
            return 1
        state = len(covered_squares)
        if state in known_answers:
            return known_answers[state]
        number_of_ways = 0
        square_to_right = position + 1
        square_below = position + cols
        if position % cols < cols - 1 and square_to_right not in covered_squares:
            now_covered = covered_squares | {position, square_to_right}
            number_of_ways += count_from(position, now_covered)
        if square_below < rows * cols:
            now_covered = covered_squares | {position, square_below}
            number_of_ways += count_from(position, now_covered)
        known_answers[state] = number_of_ways
        return number_of_ways

    return count_from(0, set())
