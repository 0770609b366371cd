def dead_ends(log):
    tips = []
    pile = []
    deepest = 0
    for word, spot in log:
        if word == "place":
            pile.append(spot)
            deepest = max(deepest, len(pile))
        else:
            if len(pile) == deepest:
                tips.append(spot)
            pile.pop()
    return tips
