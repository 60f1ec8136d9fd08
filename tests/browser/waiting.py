"""Waiting for what happens outside the page, such as the server stopping a kernel."""

import pytest


def until(page, condition):
    for _ in range(300):
        if condition():
            return
        page.wait_for_timeout(100)
    pytest.fail("It never happened.")
