def tied_squares(rated):
    if rated == []:
        return []
    squares, scores = zip(*rated)
    return [squares[scores.index(s)] for s in scores if s == min(scores)]
