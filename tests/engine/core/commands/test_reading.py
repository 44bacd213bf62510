"""What the grammar understands, and what it will not guess at."""

import pytest

from engine import OrderError
from engine.core.commands.order import Orders
from engine.core.running import RunOrders
from tests.engine.core.commands.fleet import LANGUAGE, read

UNDERSTOOD = """
RE P1+2 = RE helm (P1, 2)
Resolute, one point to starboard please = RE helm (S1)
turn the cruiser left two points then slow down by 1 = RE helm (P2, -1)
slow Kestrel by two = KE helm (-2)
both escorts plus two and starboard 1 = KE PR helm (2, S1)
Port Royal port 1 = PR helm (P1)
1. RE −2 = RE helm (-2)
ortroyal hold = PR hold
Birdie hold = KE hold
second legion stay where you are = L2 hold
Gold escorts don’t move = PR hold
all of my ships halt = RE KE PR L2 hold
everybody except the escorts and L2 hold position = RE hold
all hold except Gold = RE KE hold
all hold except RE move to 0304 = RE KE PR L2 hold; RE move (0304)
RE KE stop = RE KE hold
hold, Resolute = RE hold
I'll move my cruiser to 304 = RE move (0304)
have KE head for the woods at 1203 = KE move (1203)
send Kestrel to Mill Bridge through Ashby = KE move (0909, 0808)
KE -> 0101, then 0202 and then go to the ford = KE move (0101, 0202, 0707)
KE go to the village at 0909 = KE move (0909)
KE will march twenty five inches north-east = KE head 25 NE
KE is heading west = KE head W
KE halt face s w = KE hold; KE face SW
RE fire ME, KE fire ZY = RE fire ME; KE fire ZY
RE engage ZY, or failing that the enemy cruiser = RE fire ZY ME
RE fire ME, escorts fire ZY = RE fire ME; KE PR fire ZY
RE fire at a = RE fire A
RE shoot the mob = RE fire A
RE fire Bf-109 1 = RE fire B1
RE fire Nguy = RE fire NG
RE frie at Meridein = RE fire ME
hit ME with Gold's guns = PR L2 fire ME
shoot ZY with Kestrel = KE fire ZY
RE hold fire = RE silent
RE hold, fire ME = RE hold; RE fire ME
RE hold fire move 0304 = RE silent; RE move (0304)
RE do not shoot = RE silent
RE move to 0304 while KE holds = RE move (0304); KE hold
RE hold. KE hold. = RE hold; KE hold
RE escort KE, PR withdraw = RE escort (Found(id=KE, by_group=False, place=0, group=)); PR withdraw
Fix bayonets, Legion, and pursue the mob! = L2 close A
RE move to 0304 then chase ME = RE move (0304); RE then close ME
RE close to within 20 inches of ME = RE close 20 ME
RE advance toward ME but stop 2 in short = RE close ME 2
RE advance on ME = RE close ME
RE keep at least 7 inches away from ME = RE keep 7 ME
RE shadow ME but stay 6 inches off = RE keep ME 6
RE back away from ME = RE away ME
escorts keep station on the cruiser = KE PR follow RE
RE get into the nearest cover = RE cover
RE fall back to our own edge = RE withdraw
pull Resolute back = RE withdraw
RE fall back to 0101 = RE move (0101)
RE patrol between Ashby and 0101 = RE patrol (0909, 0101)
We’ll take ten Ju 87s, 6x Bf109 and 5 109s. = pick ((10, ST), (6, BF), (5, BF))
RE hold and fire auto = RE hold; auto
all fire auto = auto
cancel RE's orders = RE cancel
clear all = RE KE PR L2 cancel
KE cancel = KE cancel
Resolute's target is Meridien, fire when ready = RE fire ME
Meridien is the target for Resolute, let her have it = RE fire ME
ZY is yours, Kestrel, shoot = KE fire ZY
Zephyr gets attacked by Kestrel = KE fire ZY
Ashby is where I want the escorts = KE PR move (0909)
0101 for Kestrel = KE move (0101)
port two for both escorts = KE PR helm (P2)
focus fire Meridien all ships = RE KE PR L2 fire ME
nobody move = RE KE PR L2 hold
helm, KE mov 2 0101, over = KE move (0101)
RE hold / KE withdraw = RE hold; KE withdraw
KE save your ammo, no shooting = KE silent
the two escorts they wait = KE PR hold
KE chase ME and shoot him = KE close ME; KE fire ME
RE fire on ME, KE on ZY = RE fire ME; KE fire ZY
don't move Kestrel = KE hold
escorts except Ngu, KE hold = PR hold
RE stop and fire all at ME = RE hold; RE salvo ME
KE go to Ashby and wait there = KE move (0909)
KE go to Ashby and hold fire = KE move (0909); KE silent
KE retreat toward Ashby, everyone else hold = KE move (0909); RE PR L2 hold
RE, KE hold and the other ships withdraw = RE KE hold; PR L2 withdraw
RE and KE close the range with the nearest enemy = RE close ME; KE close ZY
RE fire at the closest escort = RE fire ZY
tell KE not to move = KE hold
KE fire at ME without moving = KE fire ME; KE hold
@KE move north to Ashby then it fires at ME 👍 = KE move (0909); KE then fire ME
"""

REFUSED = """
RE do not fire at ME = rules something out
RE dont move to 0304 = rules something out
RE never fire ME = rules something out
RE fire ME if it turns = “if” makes a condition
RE stop launch = “launch” is not
RE stop fire at ME = “at” is not
RE hold fire on ME = “on” is not
RE fire ME 3 = “3” is not
RE fire at Blücher = “Blücher” is not. It needs an enemy
RE fire at that enemy ship = could be Méridien
RE fire Ngu = NU does not fit
RE fire at KE = KE does not fit
RE fire at my cruiser = not
ME hold = ME does not fit
the enemy cruiser hold = not a unit
the escort hold = could be Kestrel (`KE`) or Port Royal
both ships hold = names 4 units
Redoubt hold = “Redoubt” is not a unit
Port Kestrel hold = not
L3 hold = “L3” is not a unit
RE move to the village = could be Millbridge (`0808`) or Ashby
RE move to Old Bridge = “Bridge”
RE move to 2530 = off the map
RE move 20 cm north = “cm”
RE port 7 = Give 1 to 6 for the points
RE hold, move to 0304 = `move` would undo `hold`
RE move to 0304, chase ME = `close` would undo `move`
RE escort KE, PR, hold fire = That could mean
escort KE = Say which unit
RE cancel, hold = `cancel` stands alone
RE fire auto = for the whole side
escorts except RE hold = not among those
L1-L4 hold = looks like a range
RE hold $ = the character “$”
RE port 12345678901 = 9 digits
pick 3 Typhoons = `Stuka` or `Bf 109`
all three escorts hold = names 2, not 3
wait for Kestrel = not
KE fire at them = “them”
open fire on Kestrel = KE does not fit
RE five ME = “ME” is not
"""


def rows(table):
    return [line.split(" = ") for line in table.strip().splitlines()]


@pytest.mark.parametrize(("text", "meaning"), rows(UNDERSTOOD))
def test_it_is_understood(text, meaning):
    assert read(text) == meaning


@pytest.mark.parametrize(("text", "cause"), rows(REFUSED))
def test_it_is_refused_with_its_cause(text, cause):
    with pytest.raises(OrderError) as caught:
        read(text)
    assert cause in str(caught.value)


def test_a_player_orders_only_the_units_of_their_seat():
    assert read("all hold", frozenset({"KE", "L2"})) == "KE L2 hold"
    assert read("hold", frozenset({"KE"})) == "KE hold"
    assert read("fire all at ME", frozenset({"KE"})) == "KE salvo ME"
    with pytest.raises(OrderError, match="Resolute is under another player's command"):
        read("RE hold", frozenset({"KE"}))


def test_an_order_that_many_units_share_means_the_same_as_when_it_is_read_afresh(monkeypatch):
    monkeypatch.setattr("engine.core.commands.language.MANY_UNITS", 0)
    texts = [f"{unit} {order}" for order in ("fire ME", "RE hold", "hold, KE withdraw") for unit in ("RE", "KE", "PR")]
    order = LANGUAGE.begin(None, Orders([], RunOrders()))
    for text in texts:
        LANGUAGE.give(order, text)
    assert list(order.read_before) == ["fire ME"]
    assert "; ".join(order.plan) == "; ".join(map(read, texts))
