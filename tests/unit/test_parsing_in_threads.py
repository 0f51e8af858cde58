"""A class is marked in threads, each of which parses programs."""

import gc
import time
from concurrent.futures import ThreadPoolExecutor

from loopboard.tutor.source import parse


def test_a_parse_survives_a_switch_of_threads_in_the_middle():
    def parse_at(depth):
        return parse_at(depth - 1) if depth else parse("x = [[1, 2], [3, 4]]\n" * 300)

    def let_another_run(*_):  # as a finalizer may, while the tree is being built
        time.sleep(0.0001)

    gc.callbacks.append(let_another_run)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert [len(tree.body) for tree in pool.map(parse_at, range(8))] == [300] * 8
    finally:
        gc.callbacks.remove(let_another_run)
