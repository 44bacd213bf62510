import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.text import fitted, pages, plain
from tests.discord_limits import units


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**a** _b_ ~~c~~ ||d||", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\|"),
        ("<@1> <#2> <t:3>", "\\<@\u200b1\\> \\<\\#2\\> \\<t:3\\>"),
        ("[a](b) [c](d)", r"\[a\](b) \[c\](d)"),
        ("a\n# b\n> c", r"a \# b \> c"),
        ("try `GS P2+3_` or `", r"try `GS P2+3_` or \`"),
        ("```", r"\`\`\`"),
    ],
)
def test_text_stays_text(text, shown):
    assert plain(text) == shown


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text("a🚀 ", max_size=30)), st.integers(10, 80))
def test_pages_and_excerpts_fit_their_limit(lines, limit):
    assert all(units(page) <= limit for page in pages(lines, limit))
    assert units(fitted(lines, limit)) <= limit


def test_pages_lose_no_line():
    lines = [f"line {number}" for number in range(100)]
    assert "\n".join(pages(lines, 50)).splitlines() == lines
