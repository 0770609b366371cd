def can_pay(amount, coins):
    if amount == 0:
        return True
    if amount < 0 or len(coins) == 0:
        return False
    use_it = can_pay(amount - coins[0], coins[1:])
    skip_it = can_pay(amount, coins[1:])
    return use_it or skip_it
