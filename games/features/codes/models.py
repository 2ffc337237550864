from django.db import models


class ShortCode(models.Model):
    code = models.CharField(primary_key=True, max_length=8)
    path = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.code
