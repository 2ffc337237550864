from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "games.accounts"

    def ready(self) -> None:
        from games.accounts import logins  # noqa: F401 (it receives the signals of logging in)
