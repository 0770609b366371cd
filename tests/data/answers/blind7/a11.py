def can_pay(amount, coins):
    if amount == 0:
        return True
    for i in range(len(coins)):
        if coins[i] <= amount:
            if can_pay(amount - coins[i], coins[i + 1:]):
                return True
    return False
