from django.apps import AppConfig


class InvitationsConfig(AppConfig):
    name = "games.features.invitations"

    def ready(self) -> None:
        from games.features.invitations import services  # noqa: F401 (it receives `blocked`)
