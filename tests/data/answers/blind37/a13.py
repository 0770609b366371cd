def cut_side(side):
    block_size = 6
    smallest_last_part = 5
    parts = []
    remaining = side
    # cut off a six as long as enough is left for the last part
    while remaining - block_size > smallest_last_part:
        parts.append(block_size)
        remaining = remaining - block_size
    # what is left over is the last part
    last_part = remaining
    all_parts = parts + [last_part]
    return all_parts
