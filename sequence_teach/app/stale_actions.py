"""Which screen an action was made on, so that a late or second one does nothing."""

from .requests import Action, Become, Click, Drop, Pick, Press, Ready

_AIMED = Click, Drop, Pick, Press, Ready, Become  # those that depend on what was there


class StaleActionFilter:
    """The screens that one pane has shown, by number."""

    def __init__(self) -> None:
        self.number = 0
        self._stage: object = None
        self._stage_began = 0
        self._pressed: dict[int, int] = {}  # by each press's hash, the screen it was last made on

    def show(self, stage: object) -> None:
        self.number += 1
        if stage != self._stage:
            self._stage, self._stage_began, self._pressed = stage, self.number, {}

    def accepts(self, action: Action, seen: int) -> bool:
        """Not if the board has moved on since that screen, or the same press has been made."""
        if isinstance(action, _AIMED) and seen < self._stage_began:
            return False
        if isinstance(action, Press):
            if seen <= self._pressed.get(hash(action), 0):
                return False
            self._pressed[hash(action)] = self.number
        return True
