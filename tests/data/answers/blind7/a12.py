def build(sofar, letters, left, out):
    if left == 0:
        out.append(sofar)
    else:
        for ch in letters:
            build(ch + sofar, letters, left - 1, out)


def all_words(letters, length):
    out = []
    build("", letters, length, out)
    return out
