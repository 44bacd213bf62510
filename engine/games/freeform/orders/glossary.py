"""Wordings of any period, with the plain words for them."""

from engine.core.commands.rewording.rules import Glossary

GLOSSARY: Glossary = {
    "": (
        "carefully",
        "[with] (colours|colors|banners|flags) flying|[with] drums beating|by (shortest|quickest|fastest|most direct)"
        " (route|way|path)|by forced march",
        "^ [and] (mount up|saddle up|limber up|to horse|sound (advance|march)|form (column|up)|fall in|by order of"
        " (king|crown|general|council)|at (trot|gallop|speed)) $",
    ),
    "{unit}": (
        "{unit} (regiment|battalion|squadron|battery|brigade|column|troop|band|host|party|train)|(regiment|battalion"
        "|squadron|battery|company|band|host) of {unit}"
    ),
    "move to {place}": (
        "(repair|betake (yourself|yourselves)|hie|sally|descend|fall|bear down|close) (to|on|upon) {place}|hit road"
        " (to|for) {place}|(take possession of|invest|man|reinforce) {place}"
    ),
    "hold position": "(make|pitch) camp [here|there]|bivouac|stand (at ease|ready|to arms)|bide [time]|tarry",
}
