# Bai tap: Ma di tuan (quay lui)
n = 5
A = [[0] * n for i in range(n)]
X = [1, -1, 2, -2, 1, -1, 2, -2]
Y = [2, 2, -1, -1, -2, -2, 1, 1]
dem = 0

def xuat():
  for dong in A:
    print(" ".join("%02d" % o for o in dong))

def diChuyen(x, y):
  global dem
  dem += 1
  A[x][y] = dem
  if dem == n * n:
    print("Cac buoc di la:")
    xuat()
    exit()
  u, v = x, y
  for i in range(8):
    u += X[i]
    v += Y[i]
    if u >= 0 and u < n and v >= 0 and v < n and A[u][v] == 0:
      diChuyen(u, v)
  dem -= 1
  A[x][y] = 0

a = int(input("x = "))
b = int(input("y = "))
diChuyen(a, b)
print("Khong tim thay duong di")
