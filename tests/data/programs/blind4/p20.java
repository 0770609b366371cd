import java.util.*;

// AP Computer Science A, period 3: Knight's Tour
public class Main {
    enum Jump {
        A(2, 1), B(1, 2), C(-1, 2), D(-2, 1), E(-2, -1), F(-1, -2), G(1, -2), H(2, -1);
        final int down, across;
        Jump(int down, int across) { this.down = down; this.across = across; }
    }

    private final int[][] grid;

    Main(int rows, int cols) { grid = new int[rows][cols]; }

    private List<int[]> options(int row, int col) {
        List<int[]> list = new ArrayList<>();
        for (Jump j : Jump.values()) {
            int r = row + j.down, c = col + j.across;
            if (r >= 0 && r < grid.length && c >= 0 && c < grid[0].length && grid[r][c] == 0)
                list.add(new int[] {r, c});
        }
        return list;
    }

    boolean visit(int row, int col, int move) {
        grid[row][col] = move;
        System.out.println("knight " + move + " " + row + " " + col);
        if (move == grid.length * grid[0].length) return true;
        List<int[]> next = options(row, col);
        next.sort(Comparator.comparingInt(p -> options(p[0], p[1]).size()));
        for (int[] p : next)
            if (visit(p[0], p[1], move + 1)) return true;
        grid[row][col] = 0;
        return false;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Rows and columns?");
        Main tour = new Main(keyboard.nextInt(), keyboard.nextInt());
        if (tour.visit(1, 2, 1))
            for (int[] row : tour.grid) System.out.println(Arrays.toString(row));
        else
            System.out.println("No tour.");
    }
}
