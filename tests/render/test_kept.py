from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from render.canvas.cache import MEGABYTE, Cache


def megabyte(level=0):
    return Image.new("RGB", (500, 500), level)


def test_what_was_used_longest_ago_goes_when_the_bytes_run_out():
    shelf, drawn = Cache(round(2.5 * MEGABYTE)), []
    draw = shelf.keep(lambda name: drawn.append(name) or megabyte())
    for name in "abacab":
        draw(name)
    assert drawn == ["a", "b", "c", "b"]


def test_something_too_large_to_keep_pushes_nothing_off():
    shelf = Cache(2 * MEGABYTE)
    small = shelf.get("small", megabyte)
    assert shelf.get("large", lambda: Image.new("RGB", (1000, 1000))).size == (1000, 1000)
    assert shelf.get("small", megabyte) is small


def test_making_room_drops_only_as_much_as_is_needed():
    shelf = Cache(4 * MEGABYTE)
    old, new = shelf.get("old", megabyte), shelf.get("new", megabyte)
    shelf.make_room(round(2.5 * MEGABYTE))
    assert shelf.get("new", megabyte) is new
    assert shelf.get("old", megabyte) is not old
    shelf.make_room(9 * MEGABYTE)
    assert shelf.used == 0


def test_threads_get_their_own_drawings_and_never_overfill_a_shelf():
    shelf, levels = Cache(4 * MEGABYTE), [n * 7 % 9 for n in range(300)]
    with ThreadPoolExecutor(6) as pool:
        assert [each.getpixel((0, 0))[0] for each in pool.map(shelf.keep(megabyte), levels)] == levels
    assert 3 * MEGABYTE <= shelf.used <= 4 * MEGABYTE
