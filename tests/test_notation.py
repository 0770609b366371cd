import json
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knights import Board, InvalidTour, Tour, leaper, notation, read_tour, solve, warnsdorff
from knights.notation import decoding

from .support import DATA

SAMPLES = json.loads((DATA / "tours" / "index.json").read_text(encoding="utf-8"))
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
SAVES = {
    "as it is": lambda text: text.encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Chinese Windows": lambda text: f"骑士巡游\n{text}".translate(WIDE).encode("gb18030"),
    "double spaced": lambda text: text.replace("\n", "\n\n").encode(),
}
TOUR = solve(Board(5, 6))
TEXT = notation.to_text(TOUR)


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["file"])
def test_every_sample(sample, save, tmp_path):
    path = tmp_path / "tour.txt"
    path.write_bytes(SAVES[save]((DATA / "tours" / sample["file"]).read_text(encoding="utf-8")))
    fault = sample.get("fault", {})
    if fault.get("kind") in ("illegal jump", "repeated number"):
        words = (
            "from {from_label} to {to_label}"
            if "to_label" in fault
            else "{repeated[0]} is on 2.*{missing[0]}"
        )
        with pytest.raises(InvalidTour, match=words.format(**fault)):
            read_tour(path)
        return
    tour = read_tour(str(path))
    assert tour == Tour(Board(sample["rows"], sample["cols"]), sample["path"])
    assert (tour.is_complete, tour.is_closed) == (sample["valid"], sample["closed"])


def dress_grid(grid, rng):
    style = rng.choice(["{}", "{:3}", "{:03}", "{:.1f}", "{:.6e}", '"{}"', "[{:2}]"])
    gap = rng.choice([" ", "  ", ",", ", ", ";", "\t", " | ", "│"])
    rows = [[style.format(step) for step in row] for row in grid]
    before, after = (
        ("", "") if "[" in style else rng.choice([("", ""), ("[", "]"), ("| ", " |"), ("{", "},")])
    )
    if not before and "[" not in style and rng.random() < 0.5:
        labels = rng.choice([range(len(rows)), range(len(rows), 0, -1)])
        header = ["", *map(str, range(1, len(rows[0]) + 1))]
        rows = [header, *([str(label), *row] for label, row in zip(labels, rows, strict=True))]
    rule = rng.choice(["\n", "\n\n", "\n+---+---+\n", "\n────────\n"])
    return rule.join(before + gap.join(row) + after for row in rows)


def dress_list(board, path, rng):
    base = rng.choice([0, 1])
    style = rng.choice(["({}, {})", "[{},{}]", "({} {})", "{},{}", "{{{}; {}}}", None, None])
    items = [style.format(r + base, c + base) if style else board.name((r, c)) for r, c in path]
    items = list(map(rng.choice([str.lower, str.upper]), items))
    layout = rng.choice(["plain", "plain", "steps", "moves"])
    if layout == "steps":
        return "\n".join(f"Step {n}: {item}" for n, item in enumerate(items, 1))
    if layout == "moves":
        return "\n".join(f"{a} -> {b}" for a, b in zip(items, items[1:], strict=False))
    return rng.choice([" ", " -> ", " → ", "\n", "; ", ", ", " – "]).join(items)


def dress(board, path, rng):
    grid = [[0] * board.cols for _ in range(board.rows)]
    for step, (row, col) in enumerate(path, rng.choice([0, 1])):
        grid[row][col] = step
    body = dress_grid(grid, rng) if rng.random() < 0.5 else dress_list(board, path, rng)
    title = rng.choice(
        ["", "Solution:\n", f"Tour of {board.rows}x{board.cols}, attempt 3\n\n", "=====\n"]
    )
    ending = rng.choice(["", "\n", "\nDone in 0.25 s after 1234 calls\n", "\nTrue\n"])
    return rng.choice(list(SAVES.values())[:5])(title + body + ending)


def random_tour(rng):
    board = Board(
        *rng.choice([(3, 4), (4, 3), (3, 10), (10, 3), (4, 7), (5, 5), (6, 5), (8, 8), (12, 28)])
    )
    return board, list(solve(board, rng.choice([(0, 0), (board.rows - 1, board.cols - 1)])))


@pytest.mark.parametrize("seed", range(20))
def test_any_dressing_reads_back(seed):
    rng = random.Random(seed)
    for _ in range(30):
        board, path = random_tour(rng)
        data = dress(board, path, rng)
        assert read_tour(data) == Tour(board, path), decoding.text_of(data)


@pytest.mark.parametrize("seed", range(10))
def test_a_wrong_tour_is_never_read_as_right(seed):
    rng = random.Random(seed)
    for _ in range(30):
        board, path = random_tour(rng)
        k = rng.randrange(1, len(path) - 2)
        path[k], path[k + 1] = path[k + 1], path[k]
        with pytest.raises(InvalidTour, match="Illegal jump"):
            read_tour(dress(board, path, rng))


@settings(max_examples=400)
@given(st.text() | st.binary() | st.text("0123 \n,;.-|[]()axend:e\t", max_size=80))
def test_any_text_gives_a_tour_or_a_value_error(text):
    try:
        assert isinstance(read_tour(text), Tour)
    except ValueError as error:
        assert type(error) in (ValueError, InvalidTour) and str(error)[0].isupper()


def test_formats_read_back():
    for tour in TOUR, solve(Board(1)), solve(Board(12, 3)), warnsdorff(Board(8), (2, 4)):
        for write in notation.to_text, notation.to_csv, notation.to_json:
            assert read_tour(write(tour)) == tour
    odd = solve(Board(4, 5, moves=leaper(0, 1), holes=["a1", "b1"]))
    assert read_tour(notation.to_json(odd)) == odd
    assert read_tour(notation.to_csv(odd), moves=leaper(0, 1), holes=["a1", "b1"]) == odd


def test_version_1_json_stays_readable():
    tour = read_tour(DATA / "tour-1.json")
    assert tour.is_closed and tour.board == Board(3, holes=[(1, 1)])


@pytest.mark.parametrize(
    "text",
    [
        repr(np.array(TOUR.grid(), float)),
        repr([[np.int64(n) for n in row] for row in TOUR.grid()]),
        json.dumps(list(TOUR)),
        "5 6 1\n" + TEXT,
        "".join(f"Move {n}: row={r} col={c}\n" for n, (r, c) in enumerate(TOUR)),
        f"```json\n{notation.to_json(TOUR)}```",
        json.dumps(TOUR.grid(), indent=2),
        str(np.asarray(TOUR)),
        "step,row,col\n" + "".join(f"{n},{r},{c}\n" for n, (r, c) in enumerate(TOUR, 1)),
        "".join(f"{r} {c} {TOUR.index((r, c))}\n" for r, c in TOUR.board),
        " ".join(f"{n}. N{TOUR.board.name(s)}" for n, s in enumerate(TOUR, 1)),
        " ".join(map(TOUR.board.name, [*TOUR, TOUR[0]])),
        "".join(f"Row {n}: {line}\n" for n, line in enumerate(TEXT.splitlines())),
        "".join(
            f"{letter} | {line}\n" for letter, line in zip("ABCDE", TEXT.splitlines(), strict=True)
        ),
        "sep=;\nMy tour;;;;;\n;;;;;\n" + notation.to_csv(TOUR).replace(",", ",0;") + ";;;;;\n",
        TEXT.replace(" 1 ", " \x1b[31m1\x1b[0m "),
        TEXT + "\n" + TEXT,
    ],
)
def test_other_layouts(text):
    assert read_tour(text) == TOUR


def test_a_border_of_marks_is_neither_dropped_nor_counted_unasked():
    text = f"* * * * * *\n{TEXT}* * * * * *\n"
    with pytest.raises(ValueError, match="ambiguous.*--size 5x6 or --size 7x6"):
        read_tour(text)
    assert read_tour(text, size=(5, 6)) == TOUR and not read_tour(text, size=(7, 6)).is_complete


def test_empty_fields_are_unvisited_squares():
    opening = Tour(TOUR.board, TOUR[:9])
    assert read_tour(notation.to_csv(opening).replace(".", "")) == opening


@pytest.mark.parametrize(
    "text, error, words",
    [
        ("", ValueError, "No tour was found"),
        ("missing.txt", ValueError, "no file"),
        (TEXT.replace("17", ""), ValueError, "5 entries"),
        (TEXT.replace("17", "l7"), ValueError, "'l7'"),
        (TEXT + "\n" + notation.to_text(solve(Board(5))), ValueError, "--which"),
        (TEXT.replace("17", "99"), InvalidTour, "Missing number: 17"),
        ("a1 b3 c5 b3", InvalidTour, "step 4, b3, was already step 2"),
        ("(1,1) (2,3) (2,4)", InvalidTour, r"\(2, 3\) to step 3, \(2, 4\)"),
        ("(0,0) (-1,2)", InvalidTour, "Off the board"),
        ("a1-b3\nb3-c5\nc5-d7\nd8-f8", InvalidTour, "move 4 does not begin"),
        (notation.to_json(TOUR).replace('"version": 1', '"version": 2'), ValueError, "Upgrade"),
        (notation.to_json(TOUR)[:-9], ValueError, "cannot be read"),
    ],
)
def test_faults_and_doubts_are_named(text, error, words):
    with pytest.raises(ValueError, match=words) as caught:
        read_tour(text)
    assert caught.type is error


def test_a_size_in_the_text_stops_a_corner_passing_for_the_board():
    corner = " ".join(map(Board(3, 4).name, solve(Board(3, 4))))
    assert read_tour(corner).is_complete
    assert (
        not read_tour(f"Board 8x8\n{corner}").is_complete
        and not read_tour(corner, size=8).is_complete
    )


def test_a_large_file_is_refused_unread(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(decoding.MAX_BYTES + 1)
    with pytest.raises(ValueError, match="too large"):
        read_tour(tmp_path / "big")
