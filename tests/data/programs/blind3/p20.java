import java.util.*;

public class Main {
    enum Jump {
        NNE(-2, 1), ENE(-1, 2), ESE(1, 2), SSE(2, 1),
        SSW(2, -1), WSW(1, -2), WNW(-1, -2), NNW(-2, -2);

        final int down, right;

        Jump(int down, int right) {
            this.down = down;
            this.right = right;
        }
    }

    private final int[][] squares;

    Main(int size) {
        squares = new int[size][size];
        for (int[] rank : squares) Arrays.fill(rank, -1);
    }

    private List<int[]> openFrom(int row, int col) {
        List<int[]> open = new ArrayList<>();
        for (Jump j : Jump.values()) {
            int r = row + j.down, c = col + j.right;
            if (r >= 0 && c >= 0 && r < squares.length && c < squares.length && squares[r][c] < 0)
                open.add(new int[] {r, c});
        }
        return open;
    }

    boolean visit(int row, int col, int step) {
        squares[row][col] = step;
        System.out.println("knight " + step + " " + row + " " + col);
        if (step + 1 == squares.length * squares.length) return true;
        List<int[]> open = openFrom(row, col);
        open.sort(Comparator.comparingInt(s -> openFrom(s[0], s[1]).size()));
        for (int[] s : open)
            if (visit(s[0], s[1], step + 1)) return true;
        squares[row][col] = -1;
        return false;
    }

    public static void main(String[] args) {
        Main game = new Main(6);
        if (game.visit(2, 1, 0)) {
            for (int[] rank : game.squares) System.out.println(Arrays.toString(rank));
        } else {
            System.out.println("Geen oplossing");
        }
    }
}
