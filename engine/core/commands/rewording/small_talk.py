"""The words of remarks and reasons. None is a number, a direction, a negation or a condition."""

from engine.core.commands.tokens import words_of

_DESCRIPTIONS = """
a an the this that these those my our your his her its their me us you him it them we they he she i some any much more
most lot lots bit little enough too very so really quite rather pretty far way still already almost nearly just all
well right of for with in on at to up out over about around as than is are am be been being was were has have had got
getting looks looking look seems feel feels hes shes theyre youre thats theres im ive weve youve theyve hell theyll
good great fine nice lovely bad worse worst big bigger biggest small huge strong strongest weak weaker
weakest tough easy easier easiest hard dangerous deadly nasty scary annoying juicy tempting perfect clear open exposed
vulnerable safe safer close closer closest near nearer nearest slow fast hot warm cool cold tired shaken rattled
shaky brave ready damaged badly hurt hurting crippled battered burning smoking bleeding dead doomed finished done alone
isolated outnumbered outgunned overheating coming closing waiting sitting asking begging standing everywhere here
there threat danger trouble problem menace nuisance pest key vital important urgent precious valuable useful
chance opportunity time day glory honour honor victory battle fight war duck ducks prey meat toast scrap history hope
shot shots view sight line angle spot ground position cover room space range reach arc armour armor hull heat ammo
damage beating losses casualties fire pressure enemy enemies men lads boys thing things job work duty luck need
needs needed want counting depends depend depending taking running low short thin wide sick fed front face way
"""
_MOTIVES = """
can could will would may might should get gets gain give gives keep keeps make makes see sees spot watch observe look
find know show teach buy win protect guard defend support help block deny draw lure distract scare surprise
threaten meet greet catch stay stays be bring bear line shoot hit kill finish use cut bleed recover rest breathe hide
guns weapons broadside beams lasers missiles rifles flank flanks rear retreat advance
attack what whats who whos happens going lesson boss business heads busy honest guessing next turn later off down back
like hate think reckon feeling sure alive piece better best priority
"""

DESCRIPTIONS = frozenset(_DESCRIPTIONS.split())
"""What a remark such as `she is badly exposed` is made of. Nothing here tells anyone to do anything."""
MOTIVES = frozenset(_MOTIVES.split())
"""With those, they make up a reason, such as `so that we can see what is there`."""

_CAUSES = """
glory honour honor victory triumph freedom liberty justice vengeance revenge duty destiny fate fortune luck courage
valour valor pride shame blood death doom ruin wrath fury thunder storm flame flames hell heaven heavens god gods lord
providence saints ancestors fathers forefathers sons daughters children sake life lives soul souls heart hearts king
kings queen queens emperor emperors empress majesty majestys highness prince duke crown throne realm kingdom empire
republic nation country homeland motherland fatherland england france hearth people party revolution council senate
parliament congress clan tribe flag colours colors banner standard cause name war history posterity world void stars
abyss deep ends end grave depths oblivion eternity sky skies earth soil
"""
_FLOURISHES = """
home house land lands glen glens
admiral admiralty commodore general marshal colonel major captain commander lieutenant sergeant corporal officer
officers chief master mister madam maam sire milord excellency herr monsieur senor san sama sensei tovarishch
friend friends comrade comrades brother brothers sister sisters cousin kinsmen countrymen citizens patriots heroes
champions warriors soldiers troopers guardsmen riders horsemen sailors hearties shipmates gunner gunners crew crews
pilot pilots airmen helm helmsman navigator lads lasses boys girls chaps fellows folk gentlemen ladies darlings
beauties lovelies dears pets wolves lions tigers hounds eagles hawks shadows ghosts devils rascals rogues dogs
mes mon amis ami enfants braves vive avanti vamos amigos kameraden jungs banzai davai hurrah huzzah hooray
actual sunray niner control controller sector tower base ops overlord lead leader command hq headquarters flagship net
frago fragord warno sitrep flash immediate message traffic follows standby radio comm comms mic channel copy roger
favour favours favor favors smile smiles bless blesses preserve save guide watches watching awaits await calls
beckons demands expects remembers remember tremble trembles weep fear rue regret know learn feel taste burn perish live
long forever eternal onward keys clicks sighs grins laughs nods salutes shouts roars whispers cracks knuckles
"""
_EPITHETS = """
brave gallant valiant noble trusty loyal faithful mighty glorious heroic proud fine good dear old little poor lovely
beloved stout bold fearless plucky lazy swift nimble sturdy doughty stalwart worthy splendid magnificent invincible
honourable honorable esteemed illustrious beautiful sweet grand great hms uss damn damned bloody blasted cursed
accursed wretched filthy dirty rotten stupid pesky annoying nasty evil vile foul cowardly treacherous insolent impudent
arrogant upstart infernal miserable cheeky ugly fat dastardly howling screaming bastard honourless honorless
dishonourable dishonorable craven perfidious villainous godless heathen savage pathetic puny worthless hated lumbering
imperialist capitalist fascist communist rebel traitor traitorous pirate blighter bandit bogey bugger rascal villain
scoundrel cur dog devil fellow sucker jerk opposing approaching incoming oncoming
"""

EPITHETS = frozenset(_EPITHETS.split())
"""Praise and scorn, which may stand before a name. None picks one unit out from others."""
CAUSES = frozenset(_CAUSES.split())
"""What a war cry may be for."""
FLOURISHES = CAUSES.union(_FLOURISHES.split())
"""A war cry, a form of address or a call sign has one of these, and otherwise only `TRIMMINGS`."""
TRIMMINGS = EPITHETS.union(
    words_of(
        "a an the my our your his her its their this of for to in on by with and upon may let shall be is are us me "
        "you we i all order orders over up o oh so now here ever yet little"
    )
)
