from django.db import models


class SiteKey(models.Model):
    """The key that the first process generated, for the others and for a restored site to use.

    It signs cookies, and a cookie is all that a guest has. With `HARP_SECRET_KEY`, none is kept.
    """

    id = models.PositiveSmallIntegerField(primary_key=True)
    key = models.CharField(max_length=128)


class WriteProbe(models.Model):
    """One row, which `/readyz` rewrites to find out whether the database can be written to."""

    id = models.PositiveSmallIntegerField(primary_key=True)
    written_at = models.DateTimeField()
