"""The cost of recording, and how long an endless loop runs before it is stopped."""

import time
import tracemalloc

from loopboard.running import record

SWEEP = """\
for k in range({passes}):
    board[k // 20 % 20][k % 20] += 1
"""
ENDLESS = [
    "while True:\n    pass",
    "c = 0\nwhile c < 4:\n    print(board[0][c])",
    "while True:\n    try:\n        int('x')\n    except:\n        pass",
    "c = 0\nwhile c < 4:\n    for r in range(20):\n        board[r][c] += 1",
]


def seconds(source: str, max_steps: int = 20_000) -> float:
    start = time.perf_counter()
    record(source, {"board": [[0] * 20 for _ in range(20)]}, max_steps=max_steps)
    return time.perf_counter() - start


def main() -> None:
    small, large = (min(seconds(SWEEP.format(passes=n), 200_000) for _ in range(3)) for n in (5_000, 50_000))
    tracemalloc.start()
    seconds(SWEEP.format(passes=5_000))
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"10,000 steps on 20x20: {small:.2f} s, {megabytes:.1f} MB (allowed 1 s, 50 MB)")
    print(f"100,000 steps: {large:.2f} s = {large / small:.1f}x (allowed about 10x)")
    print(f"Slowest endless loop: {max(map(seconds, ENDLESS)):.2f} s (allowed 1 s)")


if __name__ == "__main__":
    main()
