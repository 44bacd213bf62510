"""A side's stands, companies and HQs, and the record of last turn's fire."""

from enum import Enum

from msgspec import Struct

from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.pieces import Exchanged, Stand
from engine.geometry.table import Point


class Mission(Enum):
    ATTACK = "attack"
    DEFEND = "defend"
    SCREEN = "screen"
    WITHDRAW = "withdraw"


class Task(Enum):
    """For artillery and aircraft. Mortars have only SMOKE, SUPPORT and OFF."""

    SHELL = "shell"
    AIR = "air"
    SMOKE = "smoke"
    SUPPORT = "support"
    OFF = "off"


WEAPONS = {Task.SHELL: "artillery", Task.AIR: "air strike"}


class Call(Struct, frozen=True, omit_defaults=True):
    """With no unit or square, the observers choose among the contacts in sight."""

    task: Task = Task.SHELL
    unit: str = ""
    """A contact to strike, or a company to help."""
    square: Point | None = None


class Company(Struct):
    id: str
    name: str
    hq: str
    mortars: Task


class Headquarters(Struct, kw_only=True):
    """A battalion's or the brigade's. If it is on the table, its stand has the same id."""

    id: str
    name: str
    is_brigade: bool
    command: int
    cohesion: int
    air_defence: int
    fires: int
    mortars: int
    has_priority: bool
    mission: Mission
    next_mission: Mission | None = None
    broken: bool = False
    call: Call = Call()


class Shot(Struct, frozen=True):
    side: str
    start: Point
    end: Point
    hit: bool


class Barrage(Struct, frozen=True):
    side: str
    square: Point
    task: Task


class Force(Struct):
    """One side's own, all of which it knows."""

    hqs: dict[str, Headquarters] = {}
    companies: dict[str, Company] = {}
    stands: dict[str, Stand] = {}
    shots: list[Shot] = []
    """Those of the last turn that the enemy may not have seen."""
    barrages: list[Barrage] = []
    has_news: bool = False
    removed: list[str] = []
    """The ids that the GM has taken out. None is given again, since the enemy may still have its ghost."""
    contacts_erased: int = 0
    """Nor is a contact's number."""
    removed_names: dict[str, str] = {}
    """By id."""

    @property
    def ids(self) -> set[str]:
        return {*self.hqs, *self.companies, *self.stands}

    def living(self) -> list[Stand]:
        return [stand for stand in self.stands.values() if stand.damage < DISPERSED]

    def on_table(self) -> list[Stand]:
        return [stand for stand in self.stands.values() if stand.damage < DISPERSED and not stand.aboard]

    def members(self, unit: str) -> list[Stand]:
        """The living stands of a company, or the one with this id."""
        return [each for each in self.stands.values() if unit in (each.company, each.id) and each.damage < DISPERSED]

    def is_working(self, hq: Headquarters) -> bool:
        return hq.id not in self.stands or not self.stands[hq.id].is_dispersed

    def company_of(self, unit: str) -> str:
        return self.stands[unit].company if unit in self.stands else unit

    def mission_of(self, stand: Stand) -> Mission:
        return self.hqs[stand.hq].mission


class Ruled(Struct, frozen=True):
    """A side's total as the GM last set it."""

    points: int
    turn: int


class Common(Struct):
    """What both sides know that both know: direct fire in which each party saw the other, and the GM's points."""

    shots: list[Shot] = []
    pieces: list[Exchanged] = []
    wrecks: list[Exchanged] = []
    awards: dict[str, int] = {}
    """The points that the GM has given each side, since last setting its total."""
    ruled: dict[str, Ruled] = {}
