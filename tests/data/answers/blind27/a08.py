def any_path(links):
    if len(links) == 0:
        return []
    loneliest = min(links, key=lambda v: len(links[v]))
    pile = [[loneliest]]
    while pile:
        attempt = pile.pop()
        if len(attempt) == len(links):
            return attempt
        for v in links[attempt[-1]]:
            if v not in attempt:
                pile.append(attempt + [v])
    return None
