"""What must be the same in a text and its translation, and what Chinese typesetting forbids."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from markdown_it import MarkdownIt

from knights._support.passages import code

HAN = "\u4e00-\u9fff"
_FENCE = re.compile(r"(?ms)^ *```(\S*)\n(.*?)^ *```$")
_SPAN = re.compile(r"`[^`\n]+`")
_FORMULA = re.compile(r"\$\$.*?\$\$|\$[^$\n]+\$", re.DOTALL)
_SCALES = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12, "万亿": 12, "万": 4, "亿": 8}
_NUMBER = re.compile(rf"(\d+(?:,\d{{3}}(?!\d))*(?:\.\d+)?) ?({'|'.join(_SCALES)})?")
_MARKUP = {
    "links": r"(?<=\]\()[^)\s]+",
    "placeholders": r"\{[^{}\n]*\}|%\(\w+\)[a-z]|%[sr]\b",
    "tags": r"<(?:/?(?:details|summary|div|a|br|sup|kbd)\b|!--)[^<>]*>",
    "structure": r"(?m)^(?:#+ |\||: |:\w.*|:::.*|---$|Notes:|=== [A-Z ]+ ===|\d+\. |- )",
}


def _bare(source: str, language: str) -> str:
    """Return code without the words of its comments and strings."""
    source = re.sub(r'(?s)""".*?"""', "", source)
    return code(source, ".c" if language in ("c", "cpp", "java", "js") else ".py").skeleton


def _facts(text: str) -> dict[str, Counter[str]]:
    blocks = [k if k == "text" else _bare(source, k) for k, source in _FENCE.findall(text)]
    text = _FENCE.sub("", text)
    facts = {"code blocks": Counter(blocks), "code spans": Counter(set(_SPAN.findall(text)))}
    text = _SPAN.sub(" ", text)
    facts["formulas"] = Counter({re.sub(r"\\text\{.*?\}", "", f) for f in _FORMULA.findall(text)})
    text = _FORMULA.sub(" ", text)
    for kind, pattern in _MARKUP.items():
        found = re.findall(pattern, text)
        facts[kind] = Counter(set(found) if kind == "placeholders" else found)
    text = re.sub("|".join([_MARKUP["links"], _MARKUP["placeholders"], "UTF-8"]), " ", text)
    values = (
        Decimal(digits.replace(",", "")).scaleb(_SCALES.get(scale, 0))
        for digits, scale in _NUMBER.findall(text)
    )
    return facts | {"numbers": Counter({f"{value.normalize():f}" for value in values})}


def differences(english: str, other: str) -> Iterator[str]:
    theirs = _facts(other)
    for kind, ours in _facts(english).items():
        if ours != theirs[kind]:
            yield f"{kind}: lacks {list(ours - theirs[kind])}, adds {list(theirs[kind] - ours)}"


def blemishes(text: str, is_markdown: bool) -> Iterator[str]:
    plain = _FORMULA.sub("x", _SPAN.sub("`x`", _FENCE.sub("", text)))
    if found := re.findall(rf".?[{HAN}][,;:?!.](?![\w*]).?|.?[,;?!][{HAN}]", plain, re.ASCII):
        yield f"punctuation is not full-width: {found}"
    if is_markdown:
        shown = MarkdownIt().enable("table").render(re.sub(r"\\\*|`x`", "(x)", plain))
        if found := re.findall(r".{0,8}\*.{0,8}", shown):
            yield f"an asterisk will show: {found}"
        if found := re.findall(rf"<em>[^<]*[{HAN}]", shown):
            yield f"Chinese has no italics: {found}"
