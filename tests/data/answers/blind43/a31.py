def can_pay(amount, coins):
    if amount <= 0:
        return True
    found = False
    i = 0
    while i < len(coins) and found == False:
        if can_pay(amount - coins[i], coins) == True:
            found = True
        i = i + 1
    return found
