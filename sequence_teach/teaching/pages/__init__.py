"""The parts of notebooks that are not boards: the course map, tables, cards and the reference."""

from .base import Page
from .course_map import CourseMap, TestResults
from .reference import Reference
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
}
