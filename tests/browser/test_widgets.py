"""Each widget, driven in the built book."""

from playwright.sync_api import expect

from knights import Board, Search, backtrack, warnsdorff
from knights.heuristics import TIE_BREAKS
from knights.view import draw, widgets

from ..support import untranslated
from .cells import cell_with, press, result, unfold


def widget(page, kind):
    page.evaluate("document.querySelectorAll('.knights-secret').forEach(d => d.open = true)")
    return page.locator(f".knights-widget[data-kind={kind}]").first


def cell(within, square):
    return within.locator('[data-square="{},{}"]'.format(*square))


def marked(within, role):
    cells = within.locator(f".kw-cell[data-mark={role}]").all()
    return {tuple(map(int, c.get_attribute("data-square").split(","))) for c in cells}


def test_a_whole_tour_by_keyboard(visit):
    page = visit("puzzle", from_file=True)
    game = widget(page, "play")
    game.get_by_label("Board", exact=True).focus()
    page.keyboard.press("Tab")
    row, col = 0, 0
    for to_row, to_col in backtrack(Board(5)):
        for _ in range(abs(to_row - row)):
            page.keyboard.press("ArrowDown" if to_row > row else "ArrowUp")
        for _ in range(abs(to_col - col)):
            page.keyboard.press("ArrowRight" if to_col > col else "ArrowLeft")
        page.keyboard.press("Enter")
        row, col = to_row, to_col
    expect(game.get_by_role("status")).to_contain_text("An open tour of all 25 squares")
    page.keyboard.press("Backspace")
    expect(game.get_by_role("status")).to_have_text("24 of 25 squares.")


def test_playing_by_touch(visit):
    game = widget(visit("index", width=375, has_touch=True), "play")
    status = game.get_by_role("status")
    cell(game, (0, 0)).tap()
    assert marked(game, "candidate") == {(2, 1), (1, 2)}
    cell(game, (1, 1)).tap()
    expect(status).to_contain_text("(1, 1) is not one move away")
    press(game, "Restart")
    for square in (2, 1), (3, 3), (1, 2), (0, 0):
        cell(game, square).tap()
    expect(status).to_contain_text("Stuck after 4 of 25")
    press(game, "Undo")
    expect(status).to_contain_text("3 of 25 squares.")
    game.get_by_label("Board", exact=True).select_option(label="6×6")
    for square in backtrack(Board(6), closed=True, order="warnsdorff"):
        cell(game, square).tap()
    expect(status).to_contain_text("A closed tour of all 36")


def test_moves(visit):
    moves = widget(visit("moves"), "moves")
    cell(moves, (0, 1)).click()
    expect(moves.get_by_role("status")).to_have_text(
        "(row, col) = (0, 1). (x, y) = (1, 7). Chess name b8. 3 of 8 moves stay on the board."
    )
    assert marked(moves, "candidate") == set(Board(8).neighbors((0, 1)))
    assert len(marked(moves, "fault")) == 5
    expect(cell(moves, (2, 2))).to_have_text("0")
    moves.get_by_label("Move order").select_option("TEXTBOOK")
    expect(cell(moves, (-1, 3))).to_have_text("0")


def test_accessibility(visit):
    game = widget(visit("accessibility"), "accessibility")
    path = [(2, 1), (3, 3), (1, 2), (2, 4)]
    for square in path:
        cell(game, square).click()
    table = Board(6).accessibility(path)
    for row, col in set(Board(6)) - set(path):
        assert cell(game, (row, col)).inner_text().rstrip("↓!") == str(table[row][col])
    assert marked(game, "candidate") == set(Board(6).neighbors(path[-1])) - set(path)
    assert marked(game, "fault") == {(0, 0)}
    expect(game.get_by_role("status")).to_contain_text("Stranded: (0, 0)")


def test_replay(visit):
    replay = widget(visit("search-costs"), "replay")
    status, trunk = replay.get_by_role("status"), replay.locator(".kw-present")
    replay.get_by_role("slider").fill("9")
    expect(status).to_have_text("10 of 134: place (1, 0). Depth 10, placements 10. Dead end.")
    before = [path.get_attribute("d") for path in trunk.all()]
    press(replay, "Forward")
    expect(status).to_contain_text("undo (1, 0). Depth 9")
    assert marked(replay, "fault") == {(1, 0)}
    assert all(
        path.get_attribute("d") != old for path, old in zip(trunk.all(), before, strict=True)
    )
    press(replay, "Back")
    assert [path.get_attribute("d") for path in trunk.all()] == before
    press(replay, "Play")
    expect(status).not_to_contain_text("10 of 134")
    press(replay, "Pause")
    replay.get_by_label("Speed").select_option(label="fastest")
    press(replay, "Play")
    expect(status).to_contain_text("134 of 134: undo (0, 0). Depth 0, placements 67")


def test_warnsdorff(visit):
    rule = widget(visit("warnsdorff"), "warnsdorff")
    starts, walk = rule.get_by_label("Map of starts"), rule.get_by_label("The walk at this step")
    expect(rule).to_contain_text("63 of 64 starts finish")
    assert marked(starts, "fault") == {(2, 4)}
    rule.get_by_role("slider").fill("59")
    expect(rule.get_by_role("status")).to_have_text("Step 60 of 64: stuck.")
    assert marked(walk, "fault") == set(Board(8)) - set(warnsdorff(Board(8), (2, 4)))
    rule.get_by_label("Tie-break").select_option("pohl")
    expect(rule).to_contain_text("58 of 64 starts finish")
    cell(starts, (0, 0)).click()
    expect(rule.get_by_role("status")).to_contain_text("2 candidates tie on 5")
    assert marked(walk, "other") == {(2, 1), (1, 2)}


def test_predictions_explain_and_keep_to_themselves(visit):
    first, second, *_ = visit("puzzle").locator("[data-kind=predict]").all()
    press(first, "Three")
    expect(first.get_by_role("status")).to_contain_text("Not quite. Three are visited")
    press(first, "Two")
    expect(first.get_by_role("status")).to_contain_text("Right.")
    expect(second.locator("[role=status]")).to_be_empty()


def test_reduced_motion(visit):
    for preference, duration in ("reduce", "0s"), ("no-preference", "0.15s"):
        knight = visit("index", reduced_motion=preference).locator(".kw-knight").first
        expect(knight).to_have_css("transition-duration", duration)


def page_with(browser, *things):
    page = browser.new_page()
    page.set_content("".join(thing._repr_mimebundle_()["text/html"] for thing in things))
    return page


def test_two_games_do_not_interfere(browser):
    page = page_with(browser, widgets.play(Board(5)), widgets.play(Board(5), ["a1"]))
    one, other = page.locator(".knights-widget").all()
    cell(one, (0, 0)).click()
    cell(one, (2, 1)).click()
    expect(one.get_by_role("status")).to_have_text("2 of 25 squares.")
    expect(other.get_by_role("status")).to_have_text("1 of 25 squares.")


def test_a_long_recording_is_cut_with_a_note(browser):
    page = page_with(browser, widgets.replay(Board(8), Search(Board(8)).steps()))
    expect(page.get_by_text("cut after its first 4,000")).to_be_visible()


def test_text_stays_text(browser):
    evil = "</script><img src=x onerror=alert(1)>"
    page = page_with(browser, widgets.predict(evil, {evil: evil}, answer=evil))
    page.get_by_role("button").click()
    expect(page.get_by_role("status")).to_contain_text(evil)
    assert page.locator("img").count() == 0


def test_the_atlas(visit):
    atlas = widget(visit("existence"), "atlas")
    status, boards = atlas.get_by_role("status"), atlas.get_by_label("Map of boards")
    expect(status).to_contain_text("5×5 from (0, 1): no tour. Every move changes colour")
    cell(atlas.get_by_label("Pick a start"), (2, 2)).click()
    expect(status).to_have_text("5×5 from (2, 2): a tour.")
    atlas.get_by_label("Tour", exact=True).select_option("closed")
    cell(boards, (3, 7)).click()
    expect(status).to_contain_text("4×8: no closed tour, from (0, 0) or any other start. With")
    assert {col + 1 for row, col in marked(boards, "start") if row == 2} == {10}


def test_reversing_a_tail(visit):
    game = widget(visit("closing"), "reversal")
    path = list(warnsdorff(Board(6), (3, 3)))
    assert marked(game, "other") == set(Board(6).neighbors(path[-1])) - {path[-2]}
    pivot = min(marked(game, "other"))
    cell(game, pivot).click()
    end = cell(game, path[path.index(pivot) + 1])
    assert "step 34, knight" in end.get_attribute("aria-label")
    press(game, "Undo")
    assert "knight" in cell(game, path[-1]).get_attribute("aria-label")


def test_joining_blocks(visit):
    joining = widget(visit("giant-boards"), "joining")
    expect(joining.get_by_role("status")).to_have_text("4 cycles.")
    press(joining, "Forward")
    assert len(marked(joining, "fault")) == 4
    joining.get_by_role("slider").fill("6")
    expect(joining.get_by_role("status")).to_contain_text("One cycle")
    assert joining.locator("polyline[data-role=start]").count() == 6


def test_the_workshop(visit):
    game = widget(visit("other-pieces"), "play")
    game.get_by_label("Piece").select_option("zebra (2, 3)")
    press(game, "Cut holes")
    cell(game, (2, 3)).click()
    press(game, "Cut holes")
    cell(game, (0, 0)).click()
    expect(game.get_by_role("status")).to_have_text("1 of 35 squares.")
    assert marked(game, "candidate") == {(3, 2)}


def test_flipbooks(visit):
    for name, after in ("counting", "Swept to (1, 3)"), ("tours-at-work", "Rounds: 3"):
        book = unfold(visit(name)).locator("[data-kind=flipbook]").last
        press(book, "Forward")
        expect(book.get_by_role("img", name=after)).to_be_visible()
    edges = visit("counting").locator("[data-kind=flipbook] path[stroke-linecap]")
    expect(edges.first).not_to_have_css("stroke", "none")


def test_every_label_goes_through_gettext(browser, other_language):
    board, tour = Board(6), warnsdorff(Board(6))
    shown = [widgets.workshop(board), widgets.accessibility(board, [(0, 0)]), widgets.moves(board)]
    shown += [widgets.replay(board, Search(board).steps()), widgets.warnsdorff(board)]
    shown += [widgets.atlas(), widgets.reversal(tour), widgets.joining(Board(6, 12))]
    shown += [widgets.flipbook([draw(board)]), widgets.predict("?", {"1": "!"}, answer="1")]
    page = page_with(browser, *shown)
    expect(page.locator(".knights-widget")).to_have_count(len(shown))
    text = page.evaluate("""document.body.innerText + [...document.querySelectorAll('[aria-label]')]
        .map(element => element.getAttribute('aria-label'))""")
    assert untranslated(text) == {"KNIGHT", "TEXTBOOK", *TIE_BREAKS}  # these are names in code


def test_a_prediction_keeps_its_secret_until_it_is_answered_asked_for_or_printed(visit):
    page = visit("warnsdorff")
    first = page.locator("[data-kind=predict]").first
    secrets = "finishes from 63 of the 64", "ordering saves no work", "chance finishes about 98%"
    answer, asked, printed = (page.get_by_text(words) for words in secrets)
    for each in answer, asked, printed:
        expect(each).to_be_hidden()
    press(first, "All 64")
    expect(answer).to_be_visible()
    page.get_by_text("Predict first, or open it now").locator("visible=true").first.click()
    expect(asked).to_be_visible()
    page.reload()
    expect(answer).to_be_visible()
    expect(printed).to_be_hidden()
    page.emulate_media(media="print")
    expect(printed).to_be_visible()


def test_a_start_with_no_tour_is_named(visit):
    game = widget(visit("index"), "play")
    cell(game, (0, 1)).click()
    expect(game.get_by_role("status")).to_contain_text("No tour of this board starts at (0, 1)")
    game.get_by_label("Board", exact=True).select_option(label="4×4")
    expect(game.get_by_role("status")).to_contain_text("This board has no tour")
    press(game, "Undo")
    expect(game.get_by_label("Board", exact=True)).to_have_value("5,5")


def test_after_back_a_menu_agrees_with_its_widget(visit):
    page = visit("warnsdorff")
    widget(page, "warnsdorff").get_by_label("Tie-break").select_option("pohl")
    page.goto(page.url.replace(page.url.split("/")[-1], "glossary.html"))
    page.go_back()
    rule = widget(page, "warnsdorff")
    finishes = {"first": 63, "pohl": 58}[rule.get_by_label("Tie-break").input_value()]
    expect(rule).to_contain_text(f"{finishes} of 64 starts")


def test_the_atlas_keeps_its_marks_apart_and_begins_a_closed_tour_anywhere(visit):
    atlas = widget(visit("existence"), "atlas")
    starts = atlas.get_by_label("Pick a start")
    cell(atlas.get_by_label("Map of boards"), (3, 7)).click()
    cell(starts, (1, 0)).click()
    expect(starts).not_to_contain_text("✕")
    expect(atlas).to_contain_text("Key: ○ marks the light outer squares")
    atlas.get_by_label("Tour", exact=True).select_option("closed")
    cell(atlas.get_by_label("Map of boards"), (5, 5)).click()
    cell(starts, (2, 3)).click()
    assert "step 1, knight" in cell(starts, (2, 3)).get_attribute("aria-label")


def test_a_hole_costs_no_more_of_the_game_than_it_must_and_python_sees_the_board(visit, pyodide):
    page = unfold(visit("other-pieces", has_touch=True))
    game = widget(page, "play")
    status, toggle = game.get_by_role("status"), game.get_by_role("button", name="Cut holes")
    for square in (0, 0), (1, 2), (2, 4):
        cell(game, square).tap()
    toggle.tap()
    on = toggle.evaluate("button => getComputedStyle(button).backgroundColor")
    cell(game, (0, 4)).tap()
    cell(game, (1, 2)).tap()
    toggle.tap()
    expect(toggle).not_to_have_css("background-color", on)
    expect(status).to_have_text("1 of 34 squares.")
    press(game, "Undo")
    expect(status).to_have_text("3 of 35 squares.")
    asking = cell_with(page, "mine = game.tour.board")
    assert (
        result(asking, "game.tour.board, len(game.tour)")[1] == "(Board(6, 6, holes=[(0, 4)]), 3)"
    )
