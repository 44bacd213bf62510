import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import render
from render.easel import at_easel
from tests.render.test_picture import scene


def test_one_thread_draws_for_all_and_outlives_an_error():
    whose = at_easel(lambda _: threading.get_ident())
    first = whose(0)
    with pytest.raises(ZeroDivisionError):
        at_easel(lambda: 1 / 0)()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(whose, range(20))) == {first}


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork on this system")
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_a_process_forked_after_drawing_can_draw():
    drawn = render.png(scene())
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(render.png, (scene(),)).get(30) == drawn
