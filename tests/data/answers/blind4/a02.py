from knights import KNIGHT

def legal_moves(square,rows,cols):
  l=[]
  for i in range(1,8):
    r=square[0]+KNIGHT[i][0]
    c=square[1]+KNIGHT[i][1]
    if r>=0 and r<rows:
      if c>=0 and c<cols:
        l=l+[(r,c)]
  return l
