from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone


class PageKind(models.TextChoices):
    ABOUT = "about"
    PRIVACY = "privacy"
    TERMS = "terms"


def _languages() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class _InALanguage(models.Model):
    language = models.CharField(
        max_length=16,
        choices=_languages,
        blank=True,
        help_text="If empty, it is for readers whose language has none of its own.",
    )

    class Meta:
        abstract = True


class SitePage(_InALanguage):
    kind = models.CharField(max_length=8, choices=PageKind)
    text = models.TextField(
        help_text="Plain text, which replaces the default page. Addresses become links."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                "kind",
                "language",
                name="one_page_a_language",
                violation_error_message="That page exists in that language. Change it instead.",
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.language}".strip()


class Announcement(_InALanguage):
    text = models.CharField(max_length=300, help_text="Addresses become links.")
    starts_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(null=True, blank=True, help_text="If empty, it stays.")

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        if self.starts_at and self.ends_at and self.ends_at <= self.starts_at:
            raise ValidationError({"ends_at": "It would end before it starts."})
