from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "games.features.accounts"

    def ready(self) -> None:
        from games.features.accounts import logins  # noqa: F401 (it receives the signals of logging in)
