from django.apps import AppConfig


class ReplaysConfig(AppConfig):
    name = "games.replays"
