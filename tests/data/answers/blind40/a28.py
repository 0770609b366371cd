def can_pay(amount, coins):
    paid = False
    if amount == 0:
        paid = True

    def pay(left):
        for coin in coins:
            if coin <= left:
                if coin == left:
                    paid = True
                else:
                    pay(left - coin)

    pay(amount)
    return paid
