def can_pay(amount, coins):
    if amount==0: return True
    fit=[c for c in coins if c<=amount]
    if not fit: return False
    if any(amount%c==0 for c in fit): return True
    return can_pay(amount-max(fit),coins) or can_pay(amount-min(fit),coins)
