"""The parts of notebooks that are not boards: the course map, tables, cards and the reference."""

from .base import Page
from .course_map import CourseMap, InLab, TestResults
from .lab import AdviceResults, EdgeResults, ExpertResults, FairResults, Rerun, StudyCheck
from .my_games import MyGames
from .reference import Reference
from .review import ReviewSummary
from .strategy import HeatMap, Strengths
from .tables import MyRules, Presets, RulesCard, Seating

PAGES: dict[str, type[Page]] = {
    "map": CourseMap,
    "my-rules": MyRules,
    "seating": Seating,
    "presets": Presets,
    "test-results": TestResults,
    "rules-card": RulesCard,
    "reference": Reference,
    "heat-map": HeatMap,
    "strengths": Strengths,
    "review": ReviewSummary,
    "my-games": MyGames,
    "lab/advice": AdviceResults,
    "lab/edges": EdgeResults,
    "lab/fairness": FairResults,
    "lab/expert": ExpertResults,
    "lab/study": StudyCheck,
    "lab/rerun": Rerun,
    "open-in-jupyterlab": InLab,
}
