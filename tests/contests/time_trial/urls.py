from django.urls import path
from games.time_trial.contest import LEADERBOARD

from games.core.leaderboards.reading import Ranking
from games.core.leaderboards.results import PLAY_FIGURES
from games.core.leaderboards.showing import download

urlpatterns = [
    path("time-trials.csv", lambda request: download(request, Ranking(LEADERBOARD), PLAY_FIGURES))
]
