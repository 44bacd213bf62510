"""The host's own collection of designs and maps, which MAPROOM_UNITS names."""

from bot.catalogue.index import CatalogueError, hosted, is_pending, refresh

__all__ = ["CatalogueError", "hosted", "is_pending", "refresh"]
