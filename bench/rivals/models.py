from django.db import models


class Board(models.Model):
    race = models.CharField(max_length=32)
    seed = models.CharField(max_length=64)
    seq = models.IntegerField(default=0)
    position = models.BinaryField()

    def __str__(self) -> str:
        return self.seed


class MadeMove(models.Model):
    board = models.ForeignKey(Board, models.CASCADE)
    seq = models.IntegerField()
    text = models.CharField(max_length=12)

    def __str__(self) -> str:
        return self.text
