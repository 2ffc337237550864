from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "games.core.bots"
    label = "standins"  # Released databases know the app's migrations and table by this label.
