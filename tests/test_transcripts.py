"""Whole outputs, with titles, boards that are no tours, and several tours."""

import json
import random
import re

import pytest

from knights import Board, Search, Tour, backtrack, leaper, notation, read_tour, solve, warnsdorff
from knights.cli import main
from knights.notation.reading import blocks_in

from .support import DATA, swept
from .test_notation import dress_grid, dress_list

OUTPUTS = json.loads((DATA / "outputs" / "index.json").read_text(encoding="utf-8"))
SIZES = [(3, 4), (4, 3), (4, 5), (5, 5), (5, 6), (6, 6), (7, 5), (8, 8), (10, 10)]
PROSE = [
    "Solution:",
    "Enter the board size: 8",
    "Searching...",
    "Tour 2",
    "找到一条路径：",
    "Done in 0.25 s after 1,234 calls",
    "Try again (y/n)? y",
    "=== Result ===",
]
FIVE, TEN = warnsdorff(Board(5)), warnsdorff(Board(10), (0, 1))


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, *options):
        (tmp_path / "out.txt").write_text(text, encoding="utf-8")
        status = main(["check", str(tmp_path / "out.txt"), *options])
        return status, "".join(capsys.readouterr())

    return run


def advice_in(words):
    return re.findall(r"(--(?:marks|first|size|piece)) ([\w,]+)", words)


def table(rows):
    return "\n".join(" ".join(f"{cell:>3}" for cell in row) for row in rows)


@pytest.mark.parametrize("sample", OUTPUTS, ids=lambda sample: sample["file"])
def test_every_output_gets_a_true_result(sample, check):
    text = (DATA / "outputs" / sample["file"]).read_text(encoding="utf-8")
    status, words = check(text)
    if sample["holes"]:
        assert status == 2 and "two ways" in words and "Not a tour" not in words
        status, words = check(text, *advice_in(words)[0])
    assert (status, words.count("Valid.")) == (0, sample["valid_tours"]), words
    assert f"{sample['rows']}x{sample['cols']} board" in words


def some_tour(dice):
    board = Board(*dice.choice(SIZES))
    while not (
        tour := warnsdorff(board, dice.choice(list(board)), tie_break="random", seed=dice.random())
    ).is_complete:
        pass
    return tour


def transcript(dice):
    """Return a text, and the paths in it. Some of them are spoilt."""
    parts, paths = [], []
    for _ in range(dice.randint(1, 4)):
        tour = some_tour(dice)
        board, path = tour.board, list(tour)
        if dice.random() < 0.25:
            k = dice.randrange(1, len(path) - 2)
            path[k : k + 2] = path[k + 1], path[k]
        paths.append(path)
        mark = dice.choice([0, -1, "."])
        frames = [
            table(
                [
                    [
                        path.index((r, c)) + 1 if (r, c) in path[:n] else mark
                        for c in range(board.cols)
                    ]
                    for r in range(board.rows)
                ]
            )
            for n in range(len(path) + 1)
        ]
        extras = [frames[0], table(board.accessibility()), *dice.sample(PROSE, 2)]
        parts += dice.sample(extras, dice.randint(0, 3))
        grid = [[path.index((r, c)) + 1 for c in range(board.cols)] for r in range(board.rows)]
        parts += dice.choice(
            [frames[1:], [dress_grid(grid, dice)], [dress_list(board, path, dice)], frames[-1:]]
        )
    gaps = ["\n\n\n", "\nNext:\n", "\n\nAnother one\n"]
    return "".join(part + dice.choice(gaps) for part in parts), paths


@pytest.mark.parametrize("seed", swept(range(40), every=4))
def test_exactly_the_tours_of_a_transcript_come_back(seed):
    dice = random.Random(seed)
    for _ in range(5):
        text, paths = transcript(dice)
        found = [block.read() for block in blocks_in(text) if not block.aside]
        whole = [[r.places[step][0] for step in sorted(r.places)] or r.path for r in found]
        assert whole == paths, text


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n-----\n"])
@pytest.mark.parametrize(
    "write",
    [
        str,
        lambda tour: str(tour.grid()),
        lambda tour: str(list(tour)),
        lambda tour: "\n".join(map(str, tour)),
        lambda tour: "\n".join(f"{r} {c}" for r, c in tour),
        lambda tour: "\n".join(f"Step {n}: {s}" for n, s in enumerate(tour, 1)),
        notation.to_json,
    ],
)
def test_tours_need_no_title_between_them(write, gap):
    tours = [FIVE, warnsdorff(Board(5), (2, 2)), TEN, warnsdorff(Board(3, 4))]
    found = blocks_in(gap.join(write(tour).strip() for tour in tours))
    assert [block.read().tour for block in found] == tours


def test_one_faulty_tour_fails_the_whole_and_which_picks_another(check):
    text = f"{FIVE}\n\n{TEN}".replace("25", "24", 1)
    status, words = check(text)
    assert status == 1 and "Line 1: Not a tour" in words and "Line 7: Valid" in words
    assert check(text, "--which", "2")[0] == 0 and read_tour(text, which=2) == TEN


def test_which_counts_only_the_tours_of_a_log(check):
    log = "\n\n".join(str(Tour(FIVE.board, FIVE[:n])) for n in range(26))
    assert check(log, "--which", "1")[0] == 0 and read_tour(log) == FIVE


def test_an_empty_board_alone_is_nothing_to_judge(check):
    status, words = check(table([[0] * 5] * 5))
    assert status == 2 and "empty board" in words


@pytest.mark.parametrize("label", ["起点：{}\n", "Départ {}\n\n", "From {}: ", "{}\nMoves:\n"])
@pytest.mark.parametrize("name", [str, FIVE.board.name])
def test_a_labelled_start_belongs_to_its_list(label, name):
    for rest in FIVE[1:], FIVE[:]:
        assert read_tour(label.format(name(FIVE[0])) + " ".join(map(name, rest))) == FIVE


def test_a_square_that_joins_no_list_is_mentioned(check):
    status, words = check(f"Board (5, 5)\n{list(FIVE)}")
    assert status == 0 and "Passed over" in words


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("tour", [FIVE, Tour(Board(4, 7), solve(Board(4, 7)))])
def test_square_numbers(tour, first, check):
    numbers = [row * tour.board.cols + col + first for row, col in tour]
    wrapped = "\n".join(str(numbers[n : n + 8])[1:-1] for n in range(0, len(numbers), 8))
    for text in str(numbers), " -> ".join(map(str, numbers)), wrapped:
        assert read_tour(text) == tour
    assert check(str(numbers), "--size", f"{tour.board.rows}x{tour.board.cols}")[0] == 0
    numbers[9], numbers[10] = numbers[10], numbers[9]
    assert "from step 9" in check(str(numbers))[1]


@pytest.mark.parametrize("wall", [-1, 0, 99, "#", "*"])
@pytest.mark.parametrize("depth", [1, 2, 3])
def test_a_wall_of_any_depth(wall, depth):
    ring = [[wall] * (5 + 2 * depth)] * depth
    rows = [[*[wall] * depth, *row, *[wall] * depth] for row in FIVE.grid()]
    assert read_tour(table([*ring, *rows, *ring])) == FIVE


def test_a_closed_tour_from_0_has_two_readings_and_both_can_be_had(check):
    text = table(solve(Board(8), closed=True).grid(first=0))
    status, words = check(text)
    assert status == 2 and [check(text, *each)[0] for each in advice_in(words)] == [0, 1]
    assert read_tour(text).is_closed


@pytest.mark.parametrize(
    "board", ["1", "3x4", "3 --hole b2", "6 --hole a1 --hole b1", "8 --hole d4 --hole e4 --closed"]
)
@pytest.mark.parametrize("suffix", ["txt", "csv", "json"])
def test_whatever_solve_writes_check_reads(board, suffix, tmp_path):
    path = str(tmp_path / f"tour.{suffix}")
    assert main(["solve", *board.split(), "-o", path]) == 0 == main(["check", path])


def test_another_pieces_tour_is_not_just_called_wrong(check):
    text = notation.to_text(solve(Board(10, moves=leaper(2, 3))))
    status, words = check(text)
    assert status == 2 and check(text, *advice_in(words)[0])[0] == 0


@pytest.mark.parametrize("size, name", [("2000", "m.json"), ("5000", "m.txt")])
def test_solve_refuses_to_write_what_check_could_not_read(size, name, tmp_path, capsys):
    assert main(["solve", size, "-o", str(tmp_path / name)]) == 2
    assert "too large to read again" in capsys.readouterr().err and not list(tmp_path.iterdir())


ROWS = [" ".join(map(str, row)) for row in FIVE.grid()]


@pytest.mark.parametrize(
    "text",
    [
        "Enter n: Enter start: " + "\n".join(ROWS),
        "\n".join(f"[12:00:01] INFO: {row}" for row in ROWS),
        " ->\n".join(" -> ".join(map(str, FIVE[n : n + 5])) for n in range(0, 25, 5)) + " -> END",
        "".join(
            f"Columns {a + 1} through {b}\n\n{table(row[a:b] for row in FIVE.grid())}\n\n"
            for a, b in [(0, 3), (3, 5)]
        ),
        str({square: FIVE.index(square) + 1 for square in FIVE.board}),
        "5 5\n" + "\n".join(f"{row} {col}" for row, col in FIVE),
        table([*row, sum(row)] for row in FIVE.grid()),
        "P = [" + ",".join(f"{row + 1}-{col + 1}" for row, col in FIVE) + "]",
    ],
)
def test_other_ways_to_print_one_tour(text):
    assert read_tour(text) == FIVE


@pytest.mark.parametrize(
    "second",
    [str(Tour(FIVE.board, FIVE[:18])), "\n".join(ROWS[:2]), "\n".join(ROWS).replace(" ", "")],
)
def test_a_spoilt_second_run_is_not_passed_over(second, check):
    assert check(f"{FIVE}\nRun two\n{second}")[0] != 0


@pytest.mark.parametrize("undo", ["Backtrack from {wrong}", "返回 {before}"])
def test_a_log_that_takes_moves_back(undo):
    lines = [f"Move to {square}" for square in FIVE]
    lines[3:3] = ["Move to (2, 2)", undo.format(wrong=(2, 2), before=FIVE[2])]
    assert read_tour("\n".join(["Start", *lines, "Done"])) == FIVE


def test_boards_side_by_side_are_each_judged(check):
    other = [list(row) for row in zip(*FIVE.grid(), strict=True)]
    text = table(a + b for a, b in zip(FIVE.grid(), other, strict=True))
    assert "All 2 tours" in check(text)[1]
    other[0][1], other[0][2] = other[0][2], other[0][1]
    assert check(table(a + b for a, b in zip(FIVE.grid(), other, strict=True)))[0] == 1


@pytest.mark.parametrize("form", ["x =\n\n{}\n\ny =\n\n{}", "{}\n{}"])
def test_a_line_of_rows_and_a_line_of_columns(form):
    lines = (" ".join(str(n + 1) for n in part) for part in zip(*FIVE, strict=True))
    assert read_tour(form.format(*lines)) == FIVE


def test_a_size_that_no_grid_has_is_mentioned(check):
    assert "mentions 8x8" in check(f"Board: 8x8\n{FIVE}")[1]
    assert "mentions" not in check(f"Board: 5x5\n{FIVE}")[1]


@pytest.mark.parametrize(
    "place, undo", [("move {step} to {square}", "undo move {step}"), ("Trying {square}", "Back")]
)
def test_a_log_whose_undos_name_no_square(place, undo):
    lines, step = [], 0
    for action, square in list(Search(Board(3, 4)).steps()):
        step += action == "place"
        lines.append((place if action == "place" else undo).format(step=step, square=square))
        step -= action == "undo"
        if step == 12:
            break
    assert read_tour("\n".join(lines)) == backtrack(Board(3, 4))


def test_a_list_is_not_said_to_have_overwritten_its_start(check):
    status, words = check(str([*FIVE, FIVE[-2]]))
    assert status == 1 and "overwritten" not in words


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\na1\n", b"\xff\xd8\xff\na1 b3 c5", "<svg>\n1 2 3</svg>"]
)
def test_a_picture_with_no_saved_tour_gets_no_verdict(data):
    with pytest.raises(ValueError, match="a picture or a document"):
        read_tour(data)


@pytest.mark.parametrize("title", ["", "step row col\n"])
@pytest.mark.parametrize(
    "start, first, form",
    [((2, 3), 1, "{0} {1} {2}"), ((1, 2), 0, "{0} {1} {2}"), ((3, 2), 1, "{1} {2} {0}")],
)
def test_a_first_step_that_looks_like_an_axis_is_kept(start, first, form, title):
    tour = solve(Board(6), start)
    lines = (form.format(step, *square) for step, square in enumerate(tour, first))
    assert read_tour(title + "\n".join(lines)) == tour


@pytest.mark.parametrize(
    "form", ["第{}步：第{}行，第{}列", "第{}步 {}行{}列", "步骤{}：行={} 列={}"]
)
def test_rows_and_columns_in_chinese(form):
    lines = (form.format(step, *square) for step, square in enumerate(FIVE, 1))
    assert read_tour("\n".join(lines)) == FIVE


def test_a_last_move_off_the_board_is_no_other_piece():
    row, col = FIVE[-2]
    outside = next(s for s in [(row + r, col + c) for r, c in leaper(1, 2)] if s not in FIVE.board)
    [block] = blocks_in(str([*FIVE[:-1], outside]), size=5, first=0)
    assert block.read().fault[0].id == "off" and not block.read().doubt


def test_numbers_that_touch_are_refused():
    rows = ("".join(f"{step:2}" for step in row) for row in solve(Board(6)).grid())
    with pytest.raises(ValueError, match="a space between numbers"):
        read_tour("\n".join(rows))


@pytest.mark.parametrize("between", ["->", " ", ", ", "\n"])
def test_squares_as_two_indexes(between):
    assert read_tour("Moves: " + between.join(f"[{r}][{c}]" for r, c in FIVE)) == FIVE


def test_a_table_of_steps_with_a_further_column():
    lines = (f"{step} {r} {c} {(r + c) % 4}" for step, (r, c) in enumerate(FIVE, 1))
    assert read_tour("step x y options\n" + "\n".join(lines)) == FIVE


def up_to(count):
    return table([step * (step <= count) for step in row] for row in FIVE.grid())


@pytest.mark.parametrize("counts", [(25, 24), (24, 25)])
def test_a_result_that_is_one_short_is_no_frame(counts, check):
    status, words = check("\n".join(f"Method:\n{up_to(count)}" for count in counts))
    assert status == 1 and "24 of 25" in words and "Passed over" not in words


@pytest.mark.parametrize("counts", [(23, 24, 25), (23, 24, 25, 24), (1, 12, 25)])
def test_the_frames_of_a_search_are_passed_over(counts, check):
    status, words = check("\n".join(f"Board:\n{up_to(count)}" for count in counts))
    assert status == 0 and words.count("Valid.") == 1


@pytest.mark.parametrize("title, expected", [("Tour 2", 1), ("Squares", 0)])
def test_squares_that_make_no_path_are_judged_under_a_tours_title(title, expected, check):
    assert check(f"Tour 1: {list(FIVE)}\n{title}: {sorted(FIVE)}")[0] == expected


@pytest.mark.parametrize("prompt", ["Enter the board size: ", "请输入棋盘大小："])
def test_a_size_given_as_one_number(prompt, check):
    assert (
        "step 25, (5, 5), is not a square of 5x5" in check(f"{prompt}5\n{[*FIVE[:-1], (5, 5)]}")[1]
    )
    assert "20 of 36" in check(f"{prompt}6\r{list(FIVE[:20])}")[1]
    assert "mentions 6x6" in check(f"{prompt}6\n{list(FIVE)}")[1]
    assert "mentions" not in check(f"{prompt}25\n{list(FIVE)}")[1]


@pytest.mark.parametrize("title, expected", [("5x5", 0), ("6x6", 1), ("Result", 2)])
def test_a_mentioned_size_tells_a_wall_from_unvisited_squares(title, expected, check):
    rows = [*([*row, 0] for row in FIVE.grid()), [0] * 6]
    assert check(f"{title}:\n{table(rows)}")[0] == expected


def test_crossed_squares_have_two_readings_wherever_they_lie(check):
    tour = solve(Board(6, holes=[(0, 1), (3, 3)]))
    text = table([step or "X" for step in row] for row in tour.grid())
    status, words = check(text)
    assert status == 2 and check(text, *advice_in(words)[0])[0] == 0


@pytest.mark.parametrize("side", [4, 5])
def test_a_board_with_only_its_start_is_no_list_of_moves(side, check):
    rows = [[-1] * side for _ in range(side)]
    rows[0][0] = 0
    assert "empty board" in check(table(rows))[1]


@pytest.mark.parametrize("across, down", [(1, 5), (5, 1)])
def test_a_board_that_is_filled_in_order_has_no_labels(across, down, check):
    rows = [[1 + across * col + down * row for col in range(5)] for row in range(5)]
    words = check(table(rows))[1]
    assert "from 1 to 2 is not" in words and "5x5" in words


@pytest.mark.parametrize("opening", ["Step 0: {}", "Start at {}"])
def test_a_list_that_counts_from_0_keeps_its_own_steps(opening, check):
    path = [*FIVE[:9], FIVE[10], FIVE[9], *FIVE[11:]]
    lines = (f"Step {step}: {square}" for step, square in enumerate(path[1:], 1))
    words = check("\n".join([opening.format(path[0]), *lines]))[1]
    assert f"from step 8, {path[8]} to step 9, {path[9]}" in words


@pytest.mark.parametrize(
    "count, title, expected", [(20, "Greedy", 1), (20, "Backtracking", 0), (3, "At first", 0)]
)
def test_a_lone_frame_under_its_own_title_is_a_result(count, title, expected, check):
    assert check(f"{title}:\n{up_to(count)}\nBacktracking:\n{up_to(25)}")[0] == expected


def test_the_titles_of_grids_make_no_tour(check):
    text = "\n".join(f"Start {start}:\n{up_to(25)}" for start in FIVE.board)
    assert check(text)[0] == 0


@pytest.mark.parametrize("move", ["Step {}: {}", "第{}步：{}", "{}: {}"])
def test_a_log_whose_moves_have_few_words(move):
    board, lines, depth = Board(3, 7), [], 0
    for action, square in Search(board).steps():
        depth += 1 if action == "place" else -1
        lines.append(move.format(depth, square) if action == "place" else f"回溯：{square}")
        if depth == board.size:
            break
    assert read_tour("\n".join(lines)) == backtrack(board)


def test_a_knight_that_counts_from_2_is_no_other_piece(check):
    status, words = check(table([step + 1 for step in row] for row in FIVE.grid()))
    assert status == 1 and "1 is on no square" in words


def test_holes_may_be_negative_and_empty_squares_0(check):
    tour = solve(Board(6, holes=[(0, 3), (2, 2)]))
    rows = [[step or -1 for step in row] for row in tour.grid()]
    status, words = check(table(rows))
    assert status == 1 and check(table(rows), *advice_in(words)[0])[0] == 0
    short = table([step * (step < 33) for step in row] for row in rows)
    assert "32 of 34" in check(short, "--marks", "holes", "--first", "1")[1]
