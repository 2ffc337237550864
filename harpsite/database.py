"""Telling an operator which database is in use, and what is wrong with it."""

from django.db import Error as DatabaseError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from harpsite.postgres import connect_directly

NO_SITE = "There is no site in {} yet. `harpsite serve` or `harpsite migrate` makes one."


def database_name() -> str:
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(config["NAME"])
    return f"PostgreSQL's {config['NAME']} on {config['HOST'] or 'this machine'}"


def has_site() -> bool:
    return "players_player" in connection.introspection.table_names()


def explain(error: DatabaseError) -> str:
    cause: Exception = error
    try:
        if connection.vendor == "postgresql":
            connect_directly().close()
        if not has_site():
            return NO_SITE.format(database_name())
    except DatabaseError as plainer:
        cause = plainer
    return f"{database_name()} cannot be used: {cause}"


def lacks_migrations() -> bool:
    """Asking is much quicker than a `migrate` with nothing to do."""
    loader = MigrationLoader(connection)
    return not loader.graph.nodes.keys() <= loader.applied_migrations.keys()
