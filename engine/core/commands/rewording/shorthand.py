"""The abbreviations of the radio, the hobby and the phone. One that is a unit's id is left as it is."""

_SHORT_FOR = (
    "you=u ya yu ye thou thee|your=ur yr yer thy thine|9=niner|5=fife|will=wilt shalt|are=art|there=thither"
    "|the=da teh th|then=thn den|and=nd|them=em|with=wit wiv|from=frm|between=btw btwn"
    "|through=thru|until=til till|dont=dnt dun|cant=cnt|because=cos coz cuz bc|please=plse plis pleez|before=b4"
    "|want to=wanna|give me=gimme|let me=lemme|out of=outta|everyone=evry1 evryone|something=sth|about=abt approx"
    "|move=mov mve mv|go to=goto|move to=moveto|advance=adv advc|forward=fwd fw fwds|back=bk bck|toward=twd twds"
    "|straight=str8 strt str|withdraw=wd wdr wdraw|retreat=ret|patrol=ptl pat|follow=flw foll fol|escort=esc"
    "|face=fc fce|facing=fcg fcng|turn=trn|left=lft|right=rgt rt|speed=spd|heading=hdg|course=crs cse|bearing=brg"
    "|position=pos posn psn|station=stn|waypoint=wp wpt wps wpts|destination=dest|objective=obj|location=loc"
    "|range=rng rge|distance=dist|points=pts|hexes=hx hxs|square=sq|direction=dir|minimum=min|current=curr cur"
    "|attack=atk att attk|assault=aslt asslt|defend=def|engage=eng|target=tgt tgts trgt targ|primary=pri|priority=prio"
    "|secondary=sec 2ndary|alternate=alt|weapons=wpn wpns weps weaps|enemy=eny nme|mission=msn|support=spt supp"
    "|squadron=sqn sqdn sqd|section=sect|sections=secs sects|company=coy|battalion=btn|platoon=plt pl|regiment=regt"
    "|group=grp|flight=flt|infantry=inf|engineers=engr engrs engs|artillery=arty|mortars=mtr mtrs|recon=rec"
    "|commander=cdr cmdr|missile=msl mssl|missiles=msls|maintain=maint|continue=cont|increase=inc incr"
    "|decrease=dec decr|number=num nr|automatic=autom|initiative=ini|immediately=immed|versus=v"
)
SHORTHAND = {
    short: words for words, shorts in (each.split("=") for each in _SHORT_FOR.split("|")) for short in shorts.split()
}

MISHEARD = {
    "from {thing}": "(form|fro) {thing}",
    "and forth": "(and|n) (fourth|4th)",
    "attack {enemy}": "(attach|a tack|attic) {enemy}",
    "fire": "fir|fore|fyre|fier|firs|tire",
    "shoot": "chute|shute",
    "{unit} hold": "{unit} (old|hole|holt|told)",
    "move to {place}": "(movie|mood|goes|love) to {place}",
    "right": "write|rite|wright",
    "straight": "strait",
    "through": "threw|trough",
    "course": "coarse|corse",
    "wait": "weight",
    "hexes": "hexagon|hecks|hex is|axes|tile|cell|field|box",
    "your position": "(youre|there|theyre) position",
    "1": "won",
    "8": "ate",
    "2 hexes": "(to|too) hexes",
    "4 hexes": "(for|fore) hexes",
    "cease fire": "(seize|sees|seas) fire",
}
"""What autocorrect and dictation make of the words of orders."""
