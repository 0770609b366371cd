def shuffled(pixels, order):
    # Work on a copy, so that the original picture stays whole.
    shuffled_pixels = list(pixels)

    # Go through the places one at a time.
    for new_place, source_place in enumerate(order):
        # Take the pixel from the original picture.
        pixel_for_this_place = pixels[source_place]

    return shuffled_pixels
