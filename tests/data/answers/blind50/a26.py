from knights import KNIGHT


def find_tour(rows, cols, start):
    total_squares = rows * cols

    def extend(path):
        # done when every square is in the path
        if len(path) == total_squares:
            return path
        last_square = path[-1]
        row, col = last_square
        for dr, dc in KNIGHT:
            new_row = row + dr
            new_col = col + dc
            new_square = (new_row, new_col)
            inside = 0 <= new_row < rows and 0 <= new_col < cols
            unused = new_square not in path
            if inside and unused:
                # try the path with this square added
                longer = path
                longer.append(new_square)
                result = extend(longer)
                if result is not None:
                    return result
        # no move worked
        return None

    first_path = [start]
    return extend(first_path)
