// A knight's tour by Warnsdorff's rule. Run it with: cc tour.c -o tour && ./tour

#include <stdbool.h>
#include <stdio.h>

#define N 8
const int MOVE_X[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int MOVE_Y[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int grid[N][N];  // -1 means empty
int table[N][N];  // the accessibility of each square

bool is_free(int x, int y) {
    return 0 <= x && x < N && 0 <= y && y < N && grid[x][y] == -1;
}

void fill_table(void) {
    for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
            for (int k = 0; k < 8; k++) {
                if (is_free(x + MOVE_X[k], y + MOVE_Y[k])) {
                    table[x][y] += 1;
                }
            }
        }
    }
}

void visit(int x, int y, int step) {
    grid[x][y] = step;
    table[x][y] = 0;
    for (int k = 0; k < 8; k++) {
        int next_x = x + MOVE_X[k], next_y = y + MOVE_Y[k];
        if (is_free(next_x, next_y)) {
            table[next_x][next_y] -= 1;  // it has lost a way in
        }
    }
}

int best_direction(int x, int y) {
    int best = -1, lowest = 9;  // -1 means that there is no candidate
    for (int k = 0; k < 8; k++) {
        int next_x = x + MOVE_X[k], next_y = y + MOVE_Y[k];
        if (is_free(next_x, next_y) && table[next_x][next_y] < lowest) {
            best = k;
            lowest = table[next_x][next_y];
        }
    }
    return best;
}

int main(void) {
    for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
            grid[x][y] = -1;
        }
    }
    fill_table();
    int x = 0, y = 0;  // the start
    visit(x, y, 0);
    for (int step = 1; step < N * N; step++) {
        int k = best_direction(x, y);
        if (k == -1) {
            printf("The knight is stuck. A tour may still exist.\n");
            break;
        }
        x += MOVE_X[k];
        y += MOVE_Y[k];
        visit(x, y, step);
    }
    for (x = 0; x < N; x++) {
        for (y = 0; y < N; y++) {
            printf("%3d", grid[x][y]);
        }
        printf("\n");
    }
    return 0;
}
