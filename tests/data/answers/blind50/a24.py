def can_pay(amount, coins):
    # nothing left to pay
    finished = amount == 0
    if finished:
        return True
    # try every coin, not only the first one
    for coin in coins:
        remaining = amount - coin
        rest_works = can_pay(remaining, coins)
        if rest_works:
            return True
    # no coin helped
    return False
