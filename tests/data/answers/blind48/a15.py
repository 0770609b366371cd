def left_over(amount, coins):
    for coin in coins:
        amount = amount % coin
    return amount


def can_pay(amount, coins):
    if amount == 0:
        return True
    big_first = sorted(coins, reverse=True)
    for i in range(len(big_first)):
        if left_over(amount, big_first[i:]) == 0:
            return True
    return False
