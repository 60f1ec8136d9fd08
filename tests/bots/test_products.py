"""The evaluator's products are right, and need no other thread."""

import os
import subprocess
import sys

import numpy as np
import pytest

from sequence_teach.bots.products import matmul

# Prints the CPU time of other threads as a share of this one's. They spin for a moment after
# NumPy loads, so it first waits for them to rest.
SCRIPT = """
import time
import sequence_teach as sq
from sequence_teach.bots.evaluator import chances

views = [sq.Position.setup(players=n, hands=["JD JC 2S 5H"]).view() for n in (2, 3, 4)]
others = lambda: time.process_time() - time.thread_time()
before = -1
while others() - before > 0.001:
    before = others()
    time.sleep(0.1)
start = time.thread_time()
for view in views * 5:
    for moves in 1, 7, 30, 200:
        chances([(view, view.legal_moves()[:moves])] * (1 + moves // 50))
print((others() - before) / (time.thread_time() - start))
"""


@pytest.mark.parametrize("shape", [(245, 160), (32, 1), (600, 600)])
def test_a_product_in_blocks_is_the_whole_product(shape):
    random = np.random.default_rng(0)
    matrix = random.integers(-9, 9, shape).astype(np.float32)
    for count in range(15):
        rows = random.integers(-9, 9, (count, shape[0])).astype(np.float32)
        assert np.array_equal(matmul(rows, matrix), rows.astype(int) @ matrix.astype(int))


@pytest.mark.slow
def test_the_evaluator_gives_no_work_to_another_thread():
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "2"}
    assert float(subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment)) < 0.05
