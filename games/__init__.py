"""Everything that Harp plays, stores and shows. `docs/architecture.md` is the map."""
