import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.posts import Post
from bot.chat.text import fitted, pages, plain, with_commands
from bot.chat.transport.mentions import tappable
from engine.core.reports.prose import gist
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


COMMANDS = {"order": 1, "game end": 2}


def sent(text):
    return tappable(Post(text), COMMANDS).text


def test_our_commands_can_be_tapped():
    assert sent("`/order`, `/game end`, `/game` or `/order x`") == "</order:1>, </game end:2>, `/game` or `/order x`"
    assert sent(with_commands("“`/order`” is *odd*. Try `/game end`.")) == r"“`/order`” is \*odd\*. Try </game end:2>."


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(["`", "/order", "`/order`", "x", " ", "\\", "“", "”", "\u2060", "\n"])).map("".join))
def test_peoples_text_never_becomes_a_command(text):
    assert "</" not in sent(plain(text)) + sent(with_commands(f"“{text}” is not a time zone."))


def test_a_full_message_goes_without_mentions():
    assert sent(full := "`/order`".ljust(2000, "x")) == full


def test_a_long_effect_loses_its_workings_before_its_end():
    shot = "W1 PPC on 8+, 42% (gunnery 4, walked +1); W2 LRM 20 on 9+, 28% (gunnery 4, woods +2). Heat will be 3"
    assert gist(shot, 130) == shot
    assert gist(shot, 80) == "W1 PPC on 8+, 42%; W2 LRM 20 on 9+, 28%. Heat will be 3"
