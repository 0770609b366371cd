def can_pay(amount, coins):
    # nothing left to pay
    if amount == 0:
        return True
    possible = False
    rest_ok = False
    # try every coin
    for coin in coins:
        fits = coin <= amount
        if fits:
            # pay this coin and look at what is left
            rest = amount - coin
            rest_ok = can_pay(rest, coins)
            if rest_ok:
                possible = True
    # all the coins have been tried
    return rest_ok
