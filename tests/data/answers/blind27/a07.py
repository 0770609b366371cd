def to_path(numbers):
    place_of = {}
    for y, line in enumerate(numbers):
        for x, n in enumerate(line):
            place_of[str(n)] = (y, x)
    return [place_of[label] for label in sorted(place_of)]
