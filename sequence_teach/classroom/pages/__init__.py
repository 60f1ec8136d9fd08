"""Every page of the course: the learner's own, and those for a class."""

from ...teaching import pages
from ...teaching.pages.base import Page
from .assigning import Assigning
from .linking import Linking
from .pupil import ClassMap, HandingIn, Joining
from .reporting import Reporting

PAGES: dict[str, type[Page]] = pages.PAGES | {
    "map": ClassMap,
    "join": Joining,
    "hand-in": HandingIn,
    "assign": Assigning,
    "links": Linking,
    "report": Reporting,
}
