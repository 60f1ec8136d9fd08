"""The one reader of text, whatever it came in: hand-ins, saved progress and assignment files."""

from bisect import bisect_left

from ...engine.errors import NotationError, SequenceError
from ...language import _
from ...progress.history import History
from ...progress.lines import looks_like_log, read_log
from ...puzzles.files import looks_like_lesson
from ..assignment import from_file
from ..hand_in import DamagedError, checked, hand_ins_in, hand_ins_of, spellings_of
from .found import Damaged, Found, NoHandIn, Problem, Work, hand_ins_among
from .limits import LimitError, Place
from .markup import without_markup

_TRY, _ANSWER = 40, 20  # bytes that each counts as, since a hand-in is itself packed
_SAME_START, _SAME_END = 120, 30  # letters. Hand-ins can start alike, but each ends in a checksum


def is_course_file(text: str) -> bool:
    return looks_like_lesson(text) or looks_like_log(text)


def read_text(place: Place, text: str) -> list[Found]:
    """All that it holds, or else one Blank."""
    try:
        if looks_like_log(text):
            return _in_progress(place.source, text)
        words = without_markup(text)
        if looks_like_lesson(text):
            return [Work(place.source, from_file(text))]
    except SequenceError as error:
        return [Problem(place.source, str(error))]
    found = _hand_ins(place, words)
    if words != text:
        found = with_overlooked(found, place, text)
    return found or [NoHandIn(place.source)]


def with_overlooked(found: list[Found], place: Place, text: str) -> list[Found]:
    """Add what is intact in the text as it stands, which may only have looked like a container."""
    known = set(hand_ins_among(found))
    more = [one for one in _hand_ins(place, text) if isinstance(one, Work)]
    more = [one for one in more if one.item not in known]
    return without_bad_copies([*found, *more]) if more else found


def without_bad_copies(found: list[Found]) -> list[Found]:
    """Leave out each damaged hand-in that is also there whole."""
    if not any(isinstance(one, Damaged) for one in found):
        return found
    intact = sorted(letters for one in hand_ins_among(found) for letters in spellings_of(one))
    ends = {letters[-_SAME_END:] for letters in intact}

    def is_copy(letters: str) -> bool:
        start = letters[:_SAME_START]
        nearest = bisect_left(intact, start)
        starts_alike = nearest < len(intact) and intact[nearest].startswith(start)
        return starts_alike or letters[-_SAME_END:] in ends

    return [one for one in found if not (isinstance(one, Damaged) and is_copy(one.letters))]


def _hand_ins(place: Place, text: str) -> list[Found]:
    found: list[Found] = []
    try:
        for one in hand_ins_in(text):
            if isinstance(one, DamagedError):
                place.allowance.take_bytes(one.unpacked)
                found.append(Damaged(place.source, str(one), one.letters))
            else:
                place.allowance.take_bytes(sum(_TRY + _ANSWER * len(t.answers) for t in one.tries))
                place.allowance.take_bytes(sum(_TRY + len(piece.source) for piece in one.code))
                found.append(Work(place.source, one))
    except LimitError as error:
        found.append(Problem(place.source, str(error)))
    if len(found) > 1:
        for number, each in enumerate(found, 1):
            # Translators: Which of several in one file, as in "class.txt, hand-in 3".
            each.source = place.part(_("hand-in {n}", n=number)).source
    return found


def _in_progress(source: str, text: str) -> list[Found]:
    """It stands in for a hand-in after a server has died, or for lessons with no assignment."""
    history = History()
    history.merge(read_log(text)[0])
    found: list[Found] = []
    for learner in history.learners:
        for hand_in in hand_ins_of(learner, learner.assignments or [""]):
            if not (hand_in.assignment or hand_in.standings or hand_in.code):
                continue
            try:
                found.append(Work(source, checked(hand_in)))
            except (ValueError, TypeError):
                found.append(Problem(source, _("The saved progress is damaged.")))
    if not found:
        raise NotationError(_("It is saved progress, with no assignment or lesson in it."))
    return found
