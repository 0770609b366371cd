def can_pay(amount, coins):
    def pay(left):
        if left == 0:
            return True
        for coin in coins:
            if coin <= left:
                if pay(amount - coin):
                    return True
        return False

    return pay(amount)
