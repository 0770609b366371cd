/* TP 5 : le cavalier d'Euler */
#include <stdio.h>
#define L 5
#define C 6

int ech[L + 1][C + 1]; /* cases numerotees a partir de 1 */
const int dl[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int dc[8] = {1, 2, 2, 1, -1, -2, -2, -1};

int possible(int l, int c)
{
    return l >= 1 && l < L && c >= 1 && c <= C && ech[l][c] == 0;
}

void parcours(int l, int c, int coup, int *fini)
{
    int k = 0;
    ech[l][c] = coup;
    printf("knight %d %d %d\n", coup, l, c);
    if (coup == L * C)
        *fini = 1;
    while (!*fini && k < 8) {
        if (possible(l + dl[k], c + dc[k]))
            parcours(l + dl[k], c + dc[k], coup + 1, fini);
        k++;
    }
    if (!*fini)
        ech[l][c] = 0;
}

int main(void)
{
    int l, c, fini = 0;
    printf("Ligne et colonne de depart ?\n");
    if (scanf("%d %d", &l, &c) != 2)
        return 1;
    parcours(l, c, 1, &fini);
    if (!fini) {
        puts("Pas de solution.");
        return 0;
    }
    for (l = 1; l <= L; l++) {
        for (c = 1; c <= C; c++)
            printf("%3d", ech[l][c]);
        putchar('\n');
    }
    return 0;
}
