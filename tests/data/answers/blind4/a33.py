from fractions import Fraction

def period(order):
    rounds = 1
    for home, at in enumerate(order):
        n = 1
        while at != home:
            at = order[at]; n += 1
        rounds *= Fraction(rounds, n).denominator
    return rounds
