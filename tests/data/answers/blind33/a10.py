def inverse(order):
    result = []
    for wanted in range(len(order)):
        found = False
        for place in range(len(order)):
            if not found:
                if order[place] == wanted:
                    result.append(order[place])
                    found = True
    return result
