#tugas 4 langkah kuda
n=int(input("ukuran papan : "))
papan=[]
for i in range(n):
    papan.append(["."]*n)

def kuda(b,k,ke):
    if b>=n or k>=n or b<0:
        return False
    if papan[b][k]!=".":
        return False
    papan[b][k]=str(ke)
    if ke==n*n:
        return True
    if kuda(b+2,k+1,ke+1): return True
    if kuda(b+1,k+2,ke+1): return True
    if kuda(b-1,k+2,ke+1): return True
    if kuda(b-2,k+1,ke+1): return True
    if kuda(b-2,k-1,ke+1): return True
    if kuda(b-1,k-2,ke+1): return True
    if kuda(b+1,k-2,ke+1): return True
    if kuda(b+2,k-1,ke+1): return True
    papan[b][k]="."
    return False

if kuda(0,0,1)==True:
    print("ketemu!")
    for baris in papan:
        print("\t".join(baris))
else:
    print("tidak ada solusi")
