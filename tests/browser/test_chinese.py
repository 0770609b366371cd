"""The Chinese edition of the site. `test_pages.py` runs on it too."""

import re

import pytest
from playwright.sync_api import expect

from knights.cli import main
from knights.exercises.bank import find

from ..support import CHAPTERS, SITE, english_sentences
from ..watching.awkward import CLASSIC, edited
from .cells import code_of, exercise, outcome, press, unfold, write

# All that a reader sees or hears, apart from code.
WORDS = """root => {
    const copy = root.cloneNode(true);
    const code = 'code, script, style, .highlight, .kl-code, .kw-code, .kw-stack, math';
    copy.querySelectorAll(code).forEach(part => part.replaceWith('。'));
    const heard = [...copy.querySelectorAll('[aria-label], [alt], [placeholder]')].map(
        part => part.ariaLabel ?? part.alt ?? part.placeholder);
    return [copy.textContent, ...heard].join('。');
}"""


@pytest.mark.usefixtures("pyodide")
def test_an_exercise_and_a_debugging_run_have_no_english_sentence(visit):
    answer = exercise(unfold(visit("moves", language="zh")))
    task = find("legal_moves")
    misspelt = "def legal_moves(square, rows, cols):\n    return x"
    for source in task.source(task.specimens[0].edits), misspelt:
        write(answer, source)
        press(answer, "检查")
        passed, said = outcome(answer)
        said = said.replace("name 'x' is not defined", "")  # Python's own words
        assert not passed and "可能的原因" in said and english_sentences(said) == []
    assert english_sentences(answer.evaluate(WORDS)) == ["x' is not defined"]

    form = visit("debug-your-program", language="zh").locator("[data-live=debug]")
    write(form, edited(CLASSIC, "            board[r][c] = -1\n", ""))
    press(form, "调试")
    outcome(form)
    expect(form.locator("[data-cause=no-undo]")).to_be_visible()
    press(form, "下一步棋")
    assert english_sentences(form.evaluate(WORDS)) == []


@pytest.mark.parametrize("name", [*(path.stem for path in CHAPTERS), "index"])
def test_a_chapter_has_no_english_sentence_or_stray_asterisk(visit, name):
    words = visit(name, language="zh", from_file=True).locator("article.bd-article").evaluate(WORDS)
    assert (
        english_sentences(re.sub("（[^（）]*）", "", words)) == []
    )  # a term's English is bracketed
    assert "**" not in words


@pytest.mark.usefixtures("pyodide")
def test_work_is_shared_with_the_twin_and_python_is_loaded_once(visit, site):
    page = unfold(visit("moves"))
    solution = find("legal_moves").solution
    write(exercise(page), solution)
    press(exercise(page), "Check")
    assert outcome(exercise(page))[0]
    page.evaluate("location.hash = 'walking'")
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url(f"{site}/zh/book/02-moves.html#walking")
    expect(exercise(unfold(page))).to_contain_text("已解决")
    assert code_of(exercise(page)) == solution
    press(exercise(page), "检查")
    assert outcome(exercise(page))[0]
    assert not any("pyodide" in url or "knights.zip" in url for url in fetched)
    page.goto(f"{site}/zh/book/progress.html")
    expect(page.locator("[data-name=legal_moves]")).to_contain_text("已解决")
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(f"{site}/book/progress.html")


def test_twins_have_the_same_anchors(site):
    def anchors(path):
        return re.findall(r'<(?:section|dt) id="(.*?)"', path.read_text(encoding="utf-8"))

    pages = [path.relative_to(SITE) for path in SITE.glob("book/*.html")]
    assert len(pages) > 25
    for page in pages:
        assert anchors(SITE / "zh" / page) == anchors(SITE / page), page


@pytest.mark.parametrize(
    "query, title",
    [
        ("马踏棋盘", "骑士巡游"),
        ("剪枝", "搜索的代价"),
        ("调用栈", "递归"),
        ("Warnsdorff规则", "7."),
    ],
)
def test_search_finds(visit, site, query, title):
    page = visit("index", language="zh")
    page.goto(f"{site}/zh/search.html?q={query}")
    expect(page.locator("#search-results").get_by_role("link", name=title).first).to_be_visible()


@pytest.mark.usefixtures("pyodide")
def test_a_chinese_handout_opens(visit, tmp_path):
    assert main(["handout", str(tmp_path), "--lang", "zh"]) == 0
    page = visit("assignment", language="zh")
    page.locator("[data-part=file]").set_input_files(tmp_path / "assignment1.ipynb")
    expect(page.locator("textarea.kl-written")).to_have_value("")
    with page.expect_download():
        press(page, "保存以便提交")
    expect(page.locator("[data-part=saved]")).to_contain_text("4")
    assert english_sentences(page.locator("article.bd-article").evaluate(WORDS)) == []
