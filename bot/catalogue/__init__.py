"""The host's own collection of designs and maps, which MAPROOM_UNITS names."""

from bot.catalogue.index import CatalogueError, checked_source, hosted, is_pending, refresh

__all__ = ["CatalogueError", "checked_source", "hosted", "is_pending", "refresh"]
