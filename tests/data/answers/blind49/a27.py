from knights import Board


def rules_out(rows, cols, removed):
    board = Board(rows, cols)
    removed_count = len(removed)

    # At least one square has to be removed
    if removed_count == 0:
        return False

    # Treat the removed squares as already seen
    seen = set(removed)
    part_count = 0

    for square in board:
        is_new = square not in seen
        if is_new:
            # A new part begins here, so mark all of it
            part_count = part_count + 1
            seen.add(square)
            stack = [square]
            while stack:
                current = stack.pop()
                neighbors = board.neighbors(current)
                for other in neighbors:
                    if other not in seen:
                        seen.add(other)
                        stack.append(other)

            # More parts than removed squares is a proof
            is_proof = part_count > removed_count
            return is_proof

    return False
