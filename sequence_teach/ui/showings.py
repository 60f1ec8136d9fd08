"""Which screen an action was made on, so that a late or second one does nothing."""

_AIMED = "click", "pick", "press", "ready", "learner"  # those that depend on what was there


class Showings:
    """The screens that one widget has shown, by number."""

    def __init__(self) -> None:
        self.number = 0
        self._stage: object = None
        self._stage_began = 0
        self._pressed: dict[int, int] = {}  # by each action's hash, the screen it was last made on

    def show(self, stage: object) -> None:
        self.number += 1
        if stage != self._stage:
            self._stage, self._stage_began, self._pressed = stage, self.number, {}

    def accepts(self, kind: str, value: object, seen: int) -> bool:
        """Not if the board has moved on since that screen, or the same press has been made."""
        if kind in _AIMED and seen < self._stage_began:
            return False
        if kind == "press":
            if seen <= self._pressed.get(hash(str(value)), 0):
                return False
            self._pressed[hash(str(value))] = self.number
        return True
