def with_every_sign(row_change, column_change):
    signed_moves = []
    for row_sign in [1, -1]:
        for column_sign in [1, -1]:
            signed_moves.append((row_sign * row_change, column_sign * column_change))
    return signed_moves


def without_repeats(list_of_moves):
    set(list_of_moves)
    return list(list_of_moves)


def leaper_moves(a, b):
    all_possible_moves = with_every_sign(a, b) + with_every_sign(b, a)
    return without_repeats(all_possible_moves)
