from django.db import models


class SiteKey(models.Model):
    """The key that the first process generated, for the others and for a restored site to use.

    It signs cookies, and a cookie is all that a guest has. With `HARP_SECRET_KEY`, none is kept.
    """

    id = models.PositiveSmallIntegerField(primary_key=True)
    key = models.CharField(max_length=128)

    def __str__(self) -> str:
        return "The site's key"
