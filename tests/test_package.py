"""The public surface, and the layout behind it."""

import pkgutil
from importlib import import_module
from inspect import ismodule
from pathlib import Path

import sequence_teach as sq


def test_no_folder_hides_the_public_call_of_its_name():
    for module in pkgutil.walk_packages(sq.__path__, "sequence_teach."):
        if module.ispkg:
            import_module(module.name)
    assert [name for name in sq.__all__ if ismodule(getattr(sq, name))] == []


def test_no_folder_holds_over_a_quarter_of_the_package():
    def lines(folder):
        return sum(path.read_bytes().count(b"\n") for path in folder.rglob("*.py"))

    package = Path(sq.__file__).parent
    assert max(lines(one) for one in package.iterdir() if one.is_dir()) <= lines(package) / 4
