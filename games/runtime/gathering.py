"""Collects what each app offers, so that listing it in `INSTALLED_APPS` is all that it needs."""

from importlib import import_module
from typing import Any

from django.apps import apps
from django.utils.module_loading import module_has_submodule


def gather(module: str, name: str) -> list[Any]:
    """Return `name` from each app under `games` that has `module`, in the order of the apps."""
    return [
        getattr(import_module(f"{app.name}.{module}"), name)
        for app in apps.get_app_configs()
        if app.name.startswith("games.") and module_has_submodule(app.module, module)
    ]
