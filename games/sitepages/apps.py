from django.apps import AppConfig


class SitePagesConfig(AppConfig):
    name = "games.sitepages"
    verbose_name = "The site's own words"
