def all_words(letters, length):
    if length==0: return [""]
    if length<4: return [a+w for a in letters for w in all_words(letters,length-1)]
    h=all_words(letters,length//2)
    return [a+b for a in h for b in h]
