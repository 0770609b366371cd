def shuffled(pixels, order):
    # Work on a copy, so that the original pixels stay safe
    shuffled_pixels = list(pixels)

    for new_place, source_place in enumerate(order):
        # Fetch the pixel from the original
        source_pixel = pixels[source_place]
        # Put it in its new place
        shuffled_pixels[new_place] += source_pixel

    return shuffled_pixels
