def dead_ends(actions):
    tips = []
    for entry in actions[:-1]:
        word, spot = entry
        if word == "place":
            following = actions[actions.index(entry) + 1]
            if following == ("undo", spot):
                tips.append(spot)
    return tips
