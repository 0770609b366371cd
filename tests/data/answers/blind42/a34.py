def spiral_position(square, side):
    row, col = square
    # Step 1: which ring is the square in? The outer ring is 0.
    ring_number = min(row, col, side - 1 - row, side - 1 - col)
    ring_side = side - 2 * ring_number
    # Step 2: count the squares in all the rings outside it.
    squares_outside = side * side - ring_side * ring_side
    # Step 3: find the place inside the ring.
    row_in_ring = row - ring_number
    col_in_ring = col - ring_number
    edge_steps = ring_side - 1
    if row_in_ring == 0:
        # Along the top.
        steps_in_ring = col_in_ring
    elif col_in_ring == edge_steps:
        # Down the right side.
        steps_in_ring = edge_steps + row_in_ring
    elif row_in_ring == edge_steps:
        # Back along the bottom.
        steps_in_ring = 2 * edge_steps + (edge_steps - col_in_ring)
    else:
        # Up the left side.
        steps_in_ring = 3 * edge_steps + (ring_side - row_in_ring)
    return squares_outside + steps_in_ring
