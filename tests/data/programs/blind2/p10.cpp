// DSA assignment 4 - knight tour by backtracking
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

class Tour {
    int n;
    vector<vector<int>> sol;

public:
    Tour(int size) : n(size), sol(size, vector<int>(size, -1)) {}

    bool begin(int r, int c) {
        sol[r][c] = 0;
        cout << "knight " << 0 << " " << r << " " << c << "\n";
        return extend(r, c, 1);
    }

    bool extend(int r, int c, int step) {
        static const int dr[] = {-2, -2, -1, 1, 2, 2, 1, -1};
        static const int dc[] = {-1, 1, 2, 2, 1, -1, -2, -2};
        if (step == n * n) return true;
        for (int k = 0; k < 8; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
            if (sol[nr][nc] != -1) continue;
            sol[nr][nc] = step;
            cout << "knight " << step << " " << nr << " " << nc << "\n";
            if (extend(nr, nc, step + 1)) return true;
            sol[r][c] = -1; // backtrack
        }
        return false;
    }

    void print() const {
        for (auto &row : sol) {
            for (int v : row) cout << setw(4) << v;
            cout << endl;
        }
    }
};

int main() {
    Tour t(5);
    if (t.begin(0, 4)) t.print();
    else cout << "Solution does not exist" << endl;
}
