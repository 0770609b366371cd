from knights import Board

def unguarded(board, knights):
  safe = []
  for sq in board:
    ok = sq not in knights
    for n in board.neighbors(sq):
      if n in knights:
        ok = False
    if ok:
      safe.append(sq)
  return safe
