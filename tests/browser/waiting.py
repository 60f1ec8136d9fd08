"""Waiting for what a server does in its own time, such as stopping a left page's kernel."""

import time

from tools.harness.browser import PATIENCE


def comes_true(condition):
    deadline = time.monotonic() + PATIENCE / 1000
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True
