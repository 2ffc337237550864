"""Terms as database columns."""

from typing import Any

from django.db import models

from games.core.terms.values import USUAL_OPEN_FOR, RaceTerms, Terms


class TermsColumns(models.Model):
    """The base of a model that stores terms. It must say where its game is stored."""

    difficulty = models.CharField(max_length=8, default="fair")
    time_limit = models.PositiveSmallIntegerField(help_text="In seconds.")
    undo_allowed = models.BooleanField(default=True)
    veiled = models.BooleanField(default=False)
    length = models.CharField(max_length=8, default="full", db_default="full")
    safe_undo = models.BooleanField(default=False, db_default=False)
    idle_limit = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In seconds.")
    allowance = models.BooleanField(default=True)

    class Meta:
        abstract = True

    @property
    def game(self) -> str:
        raise NotImplementedError

    @staticmethod
    def columns_for(terms: Terms) -> dict[str, Any]:
        return {
            "difficulty": terms.grade,
            "time_limit": terms.seconds,
            "undo_allowed": terms.undo,
            "veiled": terms.boards == "veiled",
            "length": terms.length,
            "safe_undo": terms.safe_undo,
            "idle_limit": terms.idle_limit,
            "allowance": terms.allowance,
        }

    @property
    def terms(self) -> Terms:
        return Terms.model_validate(
            {
                "game": self.game,
                "difficulty": self.difficulty,
                "time_limit": self.time_limit,
                "undo": self.undo_allowed,
                "boards": "veiled" if self.veiled else "open",
                "length": self.length,
                "safe_undo": self.safe_undo,
                "idle_limit": self.idle_limit,
                "allowance": self.allowance,
            }
        )


class RaceTermsColumns(TermsColumns):
    start = models.CharField(max_length=8, default="together")
    open_for = models.PositiveIntegerField(default=USUAL_OPEN_FOR, help_text="In seconds.")

    class Meta:
        abstract = True

    @staticmethod
    def columns_for(terms: Terms) -> dict[str, Any]:
        timing = terms.model_dump(include={"start", "open_for"})
        return {**TermsColumns.columns_for(terms), **timing}

    @property
    def terms(self) -> RaceTerms:
        timing = {"start": self.start, "open_for": self.open_for}
        return RaceTerms.model_validate({**super().terms.model_dump(), **timing})

    @property
    def is_any_time(self) -> bool:
        return self.start == "any_time"
