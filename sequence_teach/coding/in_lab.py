"""The way from the app view to the same notebook in JupyterLab, where code can be edited."""

from ..ui.page import Page, render


class InLab(Page):
    def html(self) -> str:
        return render("in-lab")
