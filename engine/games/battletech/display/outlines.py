"""The pieces from which a 'Mech's silhouette is assembled, seen from the front.

Each is a list of polygons on the right of the figure, which is mirrored for the left. In a torso x is in shoulder
widths, in an arm or a mount it starts at the shoulder, and in a leg at the hip.
"""

from engine.core.scene.maps import GlyphPart, Tone

Piece = tuple[GlyphPart, ...]


def _part(tone: Tone, corners: str) -> GlyphPart:
    return tone, tuple((float(x), float(y)) for x, y in (corner.split(",") for corner in corners.split()))


def _dark(corners: str) -> GlyphPart:
    return _part(Tone.BODY, corners)


def _light(corners: str) -> GlyphPart:
    return _part(Tone.LIGHT, corners)


def _ports(left: float, top: float, columns: int, rows: int) -> Piece:
    """The mouths of missile tubes."""
    corners = ((left + 0.115 * column, top - 0.115 * row) for column in range(columns) for row in range(rows))
    return tuple((Tone.LIGHT, ((x, y), (x + 0.07, y), (x + 0.07, y - 0.07), (x, y - 0.07))) for x, y in corners)


_WAIST = ".38,0 .62,-.08 .5,-.26 -.05,-.32"
TORSOS = {
    "wedge": (_dark(f"-.05,.6 1,.64 1,.38 .55,.1 {_WAIST}"),),
    "barrel": (_dark(f"-.05,.66 .7,.66 1.1,.54 1.1,.2 .7,.05 {_WAIST}"),),
    "hunched": (_dark(f"-.05,.78 .45,.78 1,.68 1.05,.26 .6,.04 {_WAIST}"),),
}
HEADS = {
    "visor": (_dark("-.02,.56 .16,.56 .18,.8 .1,.93 -.02,.93"), _light("-.02,.8 .13,.8 .1,.7 -.02,.68")),
    "flat": (_dark("-.02,.56 .19,.56 .19,.76 .13,.85 -.02,.85"), _light("-.02,.76 .13,.76 .13,.68 -.02,.68")),
    "antennae": (
        _dark("-.02,.56 .13,.56 .17,.72 .31,1.08 .25,1.08 .12,.86 -.02,.9"),
        _light("-.02,.79 .11,.79 .08,.67 -.02,.67"),
    ),
    "ears": (_dark("-.02,.56 .12,.56 .2,.74 .2,1.02 .08,.89 -.02,.89"), _light(".03,.74 .15,.8 .13,.7 .03,.68")),
    "crest": (_dark("-.02,.5 .1,.54 .19,.78 .07,.92 .03,1.12 -.02,1.12"), _light("-.02,.8 .13,.8 .06,.66 -.02,.66")),
    "sunk": (_light("-.02,.56 .13,.56 .16,.44 .08,.3 -.02,.3"),),
}
LEGS = {
    "plain": (_dark("-.14,-.12 .08,-.08 .22,-.42 .26,-.5 .24,-.82 .38,-.92 .38,-1 -.02,-1 .02,-.82 -.02,-.52"),),
    "pods": (
        _dark("-.14,-.12 .08,-.08 .2,-.4 .42,-.44 .42,-.74 .28,-.82 .4,-.92 .4,-1 -.04,-1 0,-.82 -.04,-.52"),
        *_ports(0.18, -0.5, 2, 2),
    ),
    "bird": (_dark("-.1,-.14 .12,0 .44,-.36 .26,-.82 .5,-1 -.06,-1 .12,-.82 .2,-.42"),),
}
QUAD_BODY: Piece = (
    _dark("-.05,.42 .55,.42 1,.24 1.05,-.1 .7,-.3 -.05,-.38"),
    _light("-.05,.02 .42,.04 .3,-.14 -.05,-.18"),
)
QUAD_LEGS: dict[str, Piece] = {
    "front": (_dark("-.1,.16 .3,.3 .46,.16 .5,-.78 .62,-.92 .26,-.92 .33,-.78 .26,.02 -.1,-.1"),),
    "rear": (_dark("-.3,-.2 -.08,-.16 .06,-.4 .02,-.62 .1,-.72 -.2,-.72 -.14,-.62 -.14,-.44"),),
}
QUAD_DROP = 0.24
"""How much lower than a biped's its torso weapons are."""
_UPPER_ARM = (_dark("-.04,.7 .18,.7 .3,.56 .3,.42 -.04,.36"), _dark(".06,.44 .22,.44 .28,.16 .12,.14"))
_FIST = _dark(".16,-.1 .32,-.1 .36,-.26 .26,-.34 .14,-.28")
ARMS = {
    "fist": (*_UPPER_ARM, _dark(".08,.22 .34,.24 .36,-.12 .14,-.14"), _FIST),
    "gun": (*_UPPER_ARM, _dark(".08,.22 .34,.24 .38,-.2 .14,-.2"), _dark(".24,-.1 .35,-.1 .42,-.54 .32,-.55")),
    "cannon": (
        *_UPPER_ARM,
        _dark(".06,.26 .38,.3 .46,-.16 .12,-.2"),
        _dark(".2,-.1 .38,-.1 .44,-.6 .48,-.6 .5,-.74 .28,-.76 .27,-.62 .3,-.62"),
        _light(".19,.14 .31,.15 .34,-.07 .22,-.08"),
    ),
    "pod": (*_UPPER_ARM, _dark(".08,.26 .4,.3 .48,.2 .48,-.14 .1,-.14"), _FIST, *_ports(0.2, 0.16, 2, 2)),
    "hatchet": (
        *_UPPER_ARM,
        _dark(".1,.22 .14,0 .5,-.16 .52,.04"),
        _dark(".37,-.36 .46,-.36 .46,.62 .37,.62"),
        _dark(".4,.52 .62,.68 .72,.42 .62,.16 .4,.34"),
        _light(".59,.55 .65,.42 .59,.29"),
    ),
}
MOUNTS = {
    "box": (_dark("-.22,.6 .16,.6 .16,1.02 -.22,1.02"), *_ports(-0.13, 0.94, 2, 2)),
    "drum": (
        _dark("-.24,.72 -.14,.6 .08,.6 .2,.72 .2,.94 .08,1.06 -.14,1.06 -.24,.94"),
        *_ports(-0.11, 0.92, 2, 2),
    ),
    "bay": (_dark("-.28,.7 .02,.66 .16,1.02 -.22,1.02"), *_ports(-0.25, 0.64, 2, 3)),
    "tubes": _ports(-0.25, 0.52, 2, 3),
    "muzzle": (_light("-.26,.46 -.2,.53 -.11,.53 -.05,.46 -.05,.37 -.11,.3 -.2,.3 -.26,.37"),),
    "lenses": _ports(-0.24, 0.46, 2, 1),
}
