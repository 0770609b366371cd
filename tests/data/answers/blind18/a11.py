def can_pay(amount, coins):
    if amount == 0:
        return True
    if amount < 0 or len(coins) == 0:
        return False
    # use the first coin, or never use it again
    if can_pay(amount - coins[0], coins) == True:
        return True
    return can_pay(amount, coins[1:])
