"""Real names in the names of files and folders, and whether to believe them."""

import re
import unicodedata
from collections import defaultdict
from operator import itemgetter

from ...engine.words import printable
from ..hand_in import HandIn
from .found import Clue, Found, Origin, hand_ins_among, pupils_among

_LONGEST = 100
# Each matches the part that all of one pupil's files have in common.
_MOODLE = re.compile(r"(?P<name>.+?)_\d+_assignsubmission_")
_CANVAS = re.compile(
    r"(?P<name>[^\W\d_A-Z](?:[^\W\d_A-Z]|-)+)_(?i:late_)?(?!20\d{6}_)\d{3,}_"  # not a date
    r"(?=\d{3,}_.|text\.|link\.|question_)"
)
_BLACKBOARD = re.compile(r".+_(?P<name>[^_]+)_attempt_(?=\d{4}(-\d\d){5})")
_BRIGHTSPACE = re.compile(r"\d+-\d+ - (?P<name>.+?) - ")
_OUR_FILES = re.compile(r"(?i)hand-in-\S+-[0-9a-f]{4}(?![^\W_])|sequence-progress\S*")
_TITLED = ".csv", ".tsv", ".xlsx", ".eml", ".mbox"  # named for a form or a subject line
_PARTICLES = {"al", "bin", "da", "de", "del", "den", "der", "di", "dos", "du", "la", "van", "von"}
_NOT_NAMES = frozenset(
    """
    all and answer answers archive assignment assignments attachment attachments attempt backup
    blocking class classroom classwork club copy data desktop doc document documents done download
    downloads draft drive email exercise exercises export file files final folder for form from
    fw fwd re
    game google grade group hand hand-in hand-ins handin handins home homework hw in inbox ins
    late lesson mail math maths message microsoft my new notes of old online onlinetext other
    participant pasted period progress pupil pupils puzzle puzzles quiz report response responses
    result results save saved school seq sequence sheet student students submission submissions
    submitted task teams temp term test text the unknown untitled upload uploads version week
    word work working year monday tuesday wednesday thursday friday
    abgabe abgaben aufgabe hausaufgabe hausaufgaben klasse dokument neu neuer neues ordner
    textdokument unbenannt unbenanntes devoir devoirs dossier nouveau sans texte titre archivo
    carpeta documento nueva nuevo sin tarea texto título
    """.split()  # noqa: SIM905
)


def tidy(name: str) -> str:
    """As it will be shown, or nothing if it can't be a name."""
    if len(name) > _LONGEST or "SEQ1[" in name.upper():
        return ""
    return " ".join(printable(unicodedata.normalize("NFC", name)).split())


def add_clue(found: list[Found], clue: Clue) -> None:
    """A name on something that holds several pupils belongs to none of them."""
    if clue.origin.is_guess:
        holders = pupils_among(found)
    else:  # one pupil who started again has two ids
        holders = {hand_in.name.casefold() for hand_in in hand_ins_among(found)}
    if clue.name and len(holders) <= 1:
        for one in found:
            one.clues.insert(0, clue)  # an outer folder comes before those in it


def name_by_platform(found: list[Found], parent: str, name: str) -> bool:
    """Mark what a platform has filed under one pupil. Says whether `name` has such a shape."""
    for shape in _MOODLE, _CANVAS, _BLACKBOARD, _BRIGHTSPACE:
        if match := shape.match(name):
            for one in found:
                one.owner = f"{parent}/{re.sub('(?i)_late_', '_', match[0])}"
            pupil = tidy(match["name"].replace("--", " ").replace("_", " "))
            if pupil.casefold() not in _NOT_NAMES:  # anonymous marking has "Participant"
                origin = Origin.USERNAME if shape is _BLACKBOARD else Origin.PLATFORM
                add_clue(found, Clue(origin, pupil))
            return True
    return False


def name_by_receipt(found: list[Found], name: str, text: str) -> None:
    """Blackboard has only a username in its files' names, and the pupil's name in a receipt."""
    match = re.match(r"Name: ([^\r\n(]+)\(", text) if _BLACKBOARD.match(name) else None
    if match and match[1].strip().casefold() not in _NOT_NAMES:
        add_clue(found, Clue(Origin.RECEIPT, tidy(match[1])))


def name_by_guess(found: list[Found], name: str, origin: Origin, one_of_many: bool) -> bool:
    """Note whatever in `name` looks like a person. Says whether anything did.

    `one_of_many` means that it is one of a row of folders, which suggests one for each pupil.
    """
    if len(pupils_among(found)) != 1 or name.lower().endswith(_TITLED):
        return False
    nickname = _words(hand_ins_among(found)[0].name.casefold())
    if origin is Origin.FILE:
        name = re.sub(r"(\.tar)?\.\w{1,5}$", "", name)
    guesses = []
    # Google has "Ana Smith - Title" in Classroom, and "file - Ana Smith" in Forms.
    for piece in _OUR_FILES.sub("", unicodedata.normalize("NFC", name)).split(" - "):
        words = _name_words(piece)
        folded = _words(" ".join(words).casefold())
        has_nickname = bool(set(folded) & set(nickname))
        capitals = not any(word[0].islower() for word in words if word not in _PARTICLES)
        signs = has_nickname or capitals or one_of_many
        if (len(words) > 1 and signs) or (words and capitals and one_of_many):
            guesses.append((has_nickname, words))
    guesses.sort(key=itemgetter(0), reverse=True)
    for _, words in reversed(guesses):  # each goes in front of the one before
        if _words(" ".join(words).casefold()) != nickname:
            add_clue(found, Clue(origin, tidy(" ".join(words))))
    return bool(guesses)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)


def _name_words(piece: str) -> list[str]:
    """What could be a name, once ids, dates and words like "homework" are off its ends."""
    words = re.sub(r"\(.*\)", " ", piece).replace("_", " ").split()
    kept = "".join("n" if _could_be_name(word) else " " for word in words)
    start, run = len(kept) - len(kept.lstrip()), kept.strip()
    return words[start : start + len(run)] if " " not in run and len(run) <= 5 else []


def _could_be_name(word: str) -> bool:
    bare = re.sub(r"[-,.'\u2019]", "", word)
    is_letters = bool(bare) and all(unicodedata.category(char)[0] in "LM" for char in bare)
    return is_letters and not _NOT_NAMES & {word.casefold(), *_words(word.casefold())}


def real_names(clues: list[tuple[HandIn, Clue]]) -> dict[str, str]:
    """The most trusted name for each learner id that has one.

    Any name is better than an email address.
    A sender or a file's name that several pupils share is a teacher or a title, and is passed over.
    """
    nicknames = defaultdict(set)
    for hand_in, clue in clues:
        nicknames[clue.name].add(hand_in.name.casefold())
    names: dict[str, str] = {}
    for hand_in, clue in sorted(clues, key=lambda one: ("@" in one[1].name, one[1].origin)):
        if not clue.origin.is_guess or len(nicknames[clue.name]) == 1:
            names.setdefault(hand_in.learner, clue.name)
    return names
