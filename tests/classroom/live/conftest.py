import pytest

from .classes import Class


@pytest.fixture
def class_():
    class_ = Class()
    class_.join("Ana").does("rxr")
    class_.join("Ben").does("rxs")
    class_.settle()
    return class_
