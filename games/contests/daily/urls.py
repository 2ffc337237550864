from datetime import date

from django.urls import path, register_converter

from games.contests.daily import views


class DayConverter:
    regex = "2[0-9]{3}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return str(day)


register_converter(DayConverter, "day")

urlpatterns = [
    path("daily", views.day, name="daily"),
    path("daily/<slug:game>", views.day, name="daily-game"),
    path("daily/<slug:game>/archive", views.archive, name="daily-archive"),
    path("daily/<slug:game>/<day:day>", views.day, name="daily-day"),
    path("daily/<slug:game>/<day:day>.csv", views.day_csv, name="daily-csv"),
    path("daily/<slug:game>/<day:day>/play", views.play, name="daily-play"),
    path("points/<slug:game>/<slug:span>", views.points, name="points"),
    path("points/<slug:game>/<slug:span>.csv", views.points_csv, name="points-csv"),
    path("points/<slug:game>/<slug:span>/<day:day>", views.points, name="points"),
    path("points/<slug:game>/<slug:span>/<day:day>.csv", views.points_csv, name="points-csv"),
]
