"""Code that hangs, asks, exits or is interrupted gets a sentence, with the learner's line."""

import builtins
import sys
import time
from contextlib import suppress
from itertools import count

import pytest

import sequence_teach as sq
from sequence_teach.coding import running, watchdog
from tools.harness.saved_progress import progress_in


@pytest.fixture
def _impatient(monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 0.02)
    monkeypatch.setattr(watchdog, "_SECONDS_TO_FIND_THE_LOOP", 0.02)
    monkeypatch.setattr(watchdog, "_SECONDS_ASLEEP", 0.05)


def spins(_):
    while True: pass  # here  # fmt: skip  # noqa: E701


def forgets_to_count(spaces):
    place = 0
    while place < 2:  # here
        if spaces:
            place + 1


def grows_its_list(_):
    seen = [0]
    for item in seen:  # here
        seen.append(item)


def loops_in_a_helper(spaces):
    for _ in range(2):
        forgets_to_count(spaces)


def loops_round_a_helper(_):
    def helper():
        for _ in range(3):
            pass

    while True:  # here
        helper()


def catches_exceptions(_):
    while True:  # here
        try:  # noqa: SIM105
            int("x")
        except Exception:
            pass


def catches_everything(spaces):
    while True:
        try:  # noqa: SIM105
            forgets_to_count(spaces)
        except:  # noqa: E722
            pass


def keeps_what_it_catches(spaces):
    errors = []
    while True:
        with suppress(BaseException):
            try:
                forgets_to_count(spaces)
            except BaseException as error:
                errors.append(error)


def drains_a_generator(_):
    return sum(1 for _ in count())  # here


def sleeps(_):
    while True:  # here
        time.sleep(0.05)


@pytest.mark.usefixtures("_impatient")
@pytest.mark.parametrize("name", ["is_dead", "builder"])
@pytest.mark.parametrize(
    "function",
    [
        spins,
        forgets_to_count,
        grows_its_list,
        loops_in_a_helper,
        loops_round_a_helper,
        catches_exceptions,
        catches_everything,
        keeps_what_it_catches,
        drains_a_generator,
        sleeps,
    ],
)
def test_an_endless_loop_is_stopped_and_its_first_line_is_named(name, function):
    before = sys.gettrace()
    verdict = sq.check(name, function)
    assert (verdict.tone, sys.gettrace()) == ("wrong", before)
    assert "a loop that never ends" in verdict.said
    assert "# here" in verdict.said


@pytest.mark.usefixtures("_impatient")
@pytest.mark.parametrize("name", ["is_dead", "simulate", "league"])
def test_only_the_start_of_an_endless_print_is_kept(name, capsys):
    def chatters(*_):
        for number in count():
            print("turn", number)
            print("oops", file=sys.stderr)

    printed = dict(sq.check(name, chatters).rows)["It printed"]
    assert printed.startswith("turn 0\noops\nturn 1\n")
    assert len(printed) < 1000
    assert capsys.readouterr() == ("", "")


def test_time_spent_waiting_for_a_busy_machine_does_not_count(monkeypatch):
    """At each look, a twentieth of the time has gone to this process. It needs two seconds."""
    seconds = 0

    def is_dead(spaces):
        nonlocal seconds
        for _ in range(40):
            seconds += 1
        return "open" not in spaces

    monkeypatch.setattr(watchdog, "monotonic", lambda: seconds)
    monkeypatch.setattr(watchdog, "process_time", lambda: seconds / 20)
    assert sq.check("is_dead", is_dead)


def asks(_):
    return input("Is it dead? ")  # here


def asks_until_answered(_):
    while True:
        try:
            return int(input())  # here
        except:  # noqa: E722
            print("Try again")


def reads(_):
    return sys.stdin.readline()  # here


def exits(_):
    sys.exit()  # here


def recurses(spaces):
    return recurses(spaces)  # here


@pytest.mark.parametrize("name", ["is_dead", "builder"])
@pytest.mark.parametrize(
    ("function", "said"),
    [
        (asks, "nobody types during a check"),
        (asks_until_answered, "nobody types during a check"),
        (reads, "nobody types during a check"),
        (exits, "tried to close Python"),
        (recurses, "kept calling itself"),
    ],
)
def test_other_ways_of_never_returning(name, function, said):
    before = builtins.input, sys.stdin, sys.stdout, sys.stderr
    verdict = sq.check(name, function)
    assert (verdict.tone, said in verdict.said, "# here" in verdict.said) == ("wrong", True, True)
    assert (builtins.input, sys.stdin, sys.stdout, sys.stderr) == before


@pytest.mark.parametrize("name", ["is_dead", "builder"])
def test_an_interrupt_names_the_line_and_costs_no_mark(name, home):
    def interrupted(_):
        raise KeyboardInterrupt  # here

    verdict = sq.check(name, interrupted)
    assert verdict.said.startswith("You stopped the check")
    assert verdict.said.endswith("# here")
    assert not verdict
    assert not progress_in(home).me.tries


@pytest.mark.slow
def test_in_a_real_kernel_input_and_exit_are_answered_and_then_left_as_they_were():
    from jupyter_client.manager import run_kernel

    cell = """\
import sequence_teach as sq
before = input, exit
print(sq.check("is_dead", lambda spaces: input()).said)
print(sq.check("is_dead", lambda spaces: exit()).said)
print((input, exit) == before)
"""
    printed = []
    with run_kernel() as kernel:
        reply = kernel.execute_interactive(
            cell,
            allow_stdin=True,
            stdin_hook=lambda _: kernel.input("True"),
            output_hook=lambda message: printed.append(message["content"].get("text", "")),
        )
    asked, exited, restored = "".join(printed).splitlines()
    assert "nobody types during a check" in asked
    assert "on line 3: print(" in asked
    assert "tried to close Python" in exited
    assert (restored, reply["content"]["payload"]) == ("True", [])
