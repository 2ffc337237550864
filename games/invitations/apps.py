from django.apps import AppConfig


class InvitationsConfig(AppConfig):
    name = "games.invitations"

    def ready(self) -> None:
        from games.invitations import services  # noqa: F401 (it receives `blocked`)
