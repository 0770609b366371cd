def can_pay(amount, coins):
    possible = False
    if amount == 0:
        possible = True
    else:
        for coin in coins:
            if not possible:
                if coin <= amount:
                    if can_pay(amount - coin, coins):
                        possible = True
    return possible
