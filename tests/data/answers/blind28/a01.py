def to_path(numbers):
    flat = []
    for strip in numbers:
        flat = flat + strip
    wide = len(numbers[0])
    tall = len(numbers)
    trip = []
    for n in range(1, tall * wide + 1):
        at = flat.index(n)
        trip.append((at // tall, at % wide))
    return trip
