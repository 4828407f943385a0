"""Maps with the campaign's images in them: the GM's picture, and the characters' portraits."""

from collections.abc import Iterable

from django.db.models import QuerySet

from turnpost.engine.maps import visible_map
from turnpost.engine.secrets import Viewer
from turnpost.maps.png import write_png
from turnpost.maps.view import MapView, Token
from turnpost.table.models import Campaign, Character
from turnpost.table.play import Play
from turnpost.table.prepared import prepared


def live_map(play: Play, viewer: Viewer) -> MapView | None:
    """The map as it is now. Between fights it is the GM's preparation, and only the GM has it."""
    view = visible_map(play.fight, viewer) if play.round or viewer.is_gm else None
    return view and with_portraits(view, play.characters.values())


@prepared
def characters_with_portraits(campaign: Campaign) -> QuerySet[Character]:
    characters = campaign.characters.filter(portrait__isnull=False)
    return characters.select_related("portrait").defer("portrait__data")


def with_portraits(view: MapView, characters: Iterable[Character]) -> MapView:
    """The map with today's portraits, since a portrait that is replaced is not kept."""
    by_name = {character.name: character for character in characters}

    def portrait_of(token: Token) -> str:
        character = by_name.get(token.name)
        # A name on an old map may since have passed to somebody hidden.
        if character is None or (character.hidden and not token.is_hidden):
            return ""
        return character.portrait.key if character.portrait else ""

    return view._replace(tokens=tuple(t._replace(portrait=portrait_of(t)) for t in view.tokens))


def map_png(campaign: Campaign, view: MapView) -> bytes:
    """A viewer's map as a PNG file, such as `results_of(round, member).map`."""
    view = with_portraits(view, characters_with_portraits(campaign))
    keys = [token.portrait for token in view.tokens if token.portrait]
    keys += [view.picture.key] if view.picture else []
    images = campaign.images.filter(key__in=keys).values_list("key", "data")
    return write_png(view, {key: bytes(data) for key, data in images})
