"""Every translation is there, is up to date, and agrees with its English."""

import gettext
import json
import shutil

import pytest

from knights._support.messages import CATALOGUES, languages
from knights._support.passages import passages
from knights._support.translations import store, translated
from scripts import messages
from scripts.agreement import blemishes, differences
from scripts.translations import problems, sources, template

from .support import ROOT, catalogue

OTHERS = languages()[1:]


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("path", sources(), ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_file_is_translated(path, language):
    assert list(problems(path, language)) == []


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_is_translated_and_compiled(language):
    written = {m.id: m.string for m in messages.read(language) if m.id and not m.fuzzy}
    wanted = [message.id for message in catalogue() if message.id]
    assert [text for text in wanted if not written.get(text)] == [], "run `make messages`"
    assert written.keys() - wanted == set(), "run `make messages`"
    compiled = gettext.translation("knights", CATALOGUES, [language])
    assert [text for text in wanted if compiled.gettext(text) != written[text]] == []
    faults = [
        (text, fault)
        for text, other in written.items()
        for fault in [*differences(f" {text}", f" {other}"), *blemishes(other, False)]
    ]
    assert faults == []


def test_a_translation_with_an_unknown_field_is_not_compiled():
    written = messages.Catalog()
    for n, text in enumerate(["Em {folder}.", "Em {pasta}.", "Em {folder.", ""]):
        written.add(f"In {{folder}}, {n}.", text)
    assert messages.misfits(written) == ["Em {pasta}.", "Em {folder."]


@pytest.mark.parametrize(
    "old, new", [("take a move back?", "retract a move?"), ("Stuck at step 10", "Stuck at last")]
)
def test_a_change_to_the_english_is_named_and_shown_in_english(tmp_path, old, new):
    source = ROOT / "book" / "05-backtracking.ipynb"
    copy = tmp_path / source.name
    store(copy, "zh").parent.mkdir(parents=True)
    shutil.copy(store(source, "zh"), store(copy, "zh"))
    copy.write_text(source.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    [changed] = (passage for passage in passages(copy) if new in passage.source)
    [problem] = problems(copy, "zh")
    assert f"[{changed.key}]: out of date" in problem
    assert new in translated(copy, "zh") and "本章小结" in translated(copy, "zh")


@pytest.mark.parametrize("name", ["05-backtracking.ipynb", "teachers.md"])
def test_a_template_left_as_it_is_gives_the_english(tmp_path, name):
    copy = tmp_path / name
    shutil.copy(ROOT / "book" / name, copy)
    store(copy, "xx").parent.mkdir(parents=True)
    store(copy, "xx").write_text("\n".join(map(template, passages(copy))), encoding="utf-8")
    assert list(problems(copy, "xx")) == []
    english, other = translated(copy, "en"), translated(copy, "xx")
    if name.endswith(".ipynb"):
        english, other = json.loads(english), json.loads(other)
        assert other["cells"].pop(1)["source"][-1] == 'use_language("xx")'
    assert english == other


@pytest.mark.parametrize(
    "english, other, kind",
    [
        ("It takes 8 million steps.", "要走 80 万步。", "numbers"),
        ("Call `extend`.", "调用 `solve`。", "code spans"),
        ("See [it](a.md).", "见[此处](b.md)。", "links"),
        ("{count:,} are left.", "还剩 {count} 个。", "placeholders"),
        ("```python\nx = 1  # one\n```", "```python\nx = 2  # 一\n```", "code blocks"),
        ("## A title", "一个标题", "structure"),
    ],
)
def test_a_difference_is_found(english, other, kind):
    assert [fault.partition(":")[0] for fault in differences(english, other)] == [kind]


@pytest.mark.parametrize(
    "text", ["**回溯（backtracking）**是一种搜索。", "落子,再撤销。", "*撤销*"]
)
def test_a_blemish_is_found(text):
    assert list(blemishes(text, is_markdown=True))
