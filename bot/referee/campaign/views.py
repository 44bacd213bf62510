"""What one person may know of a campaign. A roster is its own side's secret, and the battles to come are nobody's."""

from hashlib import sha256

from msgspec import Struct
from msgspec.structs import replace

from bot.referee.campaign import shares
from bot.store.records import Game, Status
from engine.core.campaign.plan import Verdict
from engine.core.campaign.state import Berth, Campaign, Chapter, Ruling
from engine.core.forces.contract import Work


class Share(Struct, frozen=True):
    """One seat's part of a roster."""

    user_id: int | None
    berths: list[Berth]
    is_own: bool


class RosterView(Struct, frozen=True):
    force: str
    name: str
    side: str
    shares: list[Share]
    """Empty for someone who may not see them."""
    last_seen: list[str]


class CampaignView(Struct, frozen=True, kw_only=True):
    title: str
    pitch: str
    briefing: str
    credit: str
    chapters: list[Chapter]
    rulings: list[Ruling]
    rosters: list[RosterView]
    result: Verdict | None
    is_named: bool
    """Whether there is a battle to fight."""
    waits_for_gm: bool
    is_umpire: bool
    is_leader: bool
    """Whether they name the battles that the campaign leaves open."""
    is_seated: bool
    is_ready: bool

    @property
    def number(self) -> int:
        """Of the battle that is being fought, or is next."""
        return 1 + sum(chapter.verdict != "abandoned" for chapter in self.chapters)

    @property
    def own(self) -> list[Berth]:
        return [berth for roster in self.rosters for share in roster.shares if share.is_own for berth in share.berths]

    @property
    def teammates(self) -> list[Share]:
        own = (roster for roster in self.rosters if any(share.is_own for share in roster.shares))
        return [share for roster in own for share in roster.shares if share.berths and not share.is_own]


def campaign_view(game: Game, campaign: Campaign, user_id: int | None = None) -> CampaignView:
    """`game` is the campaign's latest. With no user, it is what everyone may know."""
    seat, plan, is_umpire = game.seat_of(user_id) if user_id else None, campaign.plan, user_id in game.umpires
    sees_all, rosters = is_umpire or (game.status is Status.OVER and not game.is_sealed), []
    for force, side in campaign.sides(game.scenario).items():
        held = shares.holdings(game, campaign, side) if sees_all or (seat and seat.side == side) else []
        parts = [
            Share(owner.user_id, berths if is_umpire else _for_players(campaign, berths), owner is seat)
            for owner, berths in held
        ]
        rosters.append(RosterView(force, campaign.rosters[force].name, side, parts, campaign.rosters[force].last_seen))
    known = {"", *(roster.force for roster in rosters if roster.shares)}
    return CampaignView(
        title=plan.title,
        pitch=plan.pitch,
        briefing=plan.briefing,
        credit=plan.credit,
        chapters=campaign.chapters,
        rulings=[ruling for ruling in campaign.rulings if ruling.force in known],
        rosters=rosters,
        result=campaign.result,
        is_named=campaign.battle is not None,
        waits_for_gm=game.is_refit and game.desk.refitting,
        is_umpire=is_umpire,
        is_leader=is_umpire or (not game.gm_id and user_id == game.organiser_id),
        is_seated=seat is not None,
        is_ready=not game.desk.refitting if is_umpire else bool(seat and seat.ready),
    )


def _for_players(campaign: Campaign, berths: list[Berth]) -> list[Berth]:
    known = campaign.forces.for_players
    return [replace(each, member=known(each.member), before=each.before and known(each.before)) for each in berths]


def token_for(berth: Berth, work: Work) -> str:
    """Ties a tap to the offer that was shown, so that a repeated or stale one buys nothing."""
    return sha256(repr((berth.member.key, berth.bought, work.id, work.label, work.cost)).encode()).hexdigest()[:16]
