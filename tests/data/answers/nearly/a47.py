def all_words(letters, length):
    if length == 0:
        return [""]
    codes = [str(n).zfill(length) for n in range(10**length)]
    return ["".join(letters[int(d)] for d in code) for code in codes if int(max(code)) < len(letters)]
