"""A server with a few people in it, who act as users do."""

import discord

from bot.app import create_bot
from engine import load_scenario
from engine.core.registry import rules_for
from tests.discord_limits import as_read, check_choices

HOUR = 3600


def _parts(message):
    """Its components at every depth, in the order in which they are shown."""

    def within(components):
        for each in components:
            yield each
            yield from within(getattr(each, "children", ()))
            yield from within([each.accessory] if hasattr(each, "accessory") else ())

    return list(within(getattr(message, "message", message).components))


def markdown_of(message):
    """Its text as it was sent, whether it is a card or not."""
    parts = [message.content, *(embed.description for embed in message.embeds)]
    return "\n".join(filter(None, [*parts, *(getattr(part, "content", "") for part in _parts(message))]))


def text_of(message):
    """Every word in a message, without Markdown's backslashes."""
    return as_read("\n".join([markdown_of(message), *(each.description or "" for each in message.attachments)]))


def labels_of(message):
    return [part.label for part in _parts(message) if hasattr(part, "label")]


def menus_of(message):
    return [part for part in _parts(message) if hasattr(part, "options")]


class Person:
    def __init__(self, server, name, roles=()):
        self.server = server
        self.member = server.guild.add_member(server.env.create_user(name), roles=roles)
        self.user, self.id = self.member.user, self.member.id
        self.heard = []
        """The text of every private answer."""

    @property
    def dms(self):
        return [message for message in self.user.dm_channel.history() if not message.flags.ephemeral]

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.server.env.inject_error("POST", path, status=403, code=50007, times=None)

    async def types(self, command, /, channel=None, public=False, **options):
        return self._answer(await self.member.slash(channel or self.server.channel, command, **options), public)

    async def types_in_dm(self, command, /, **options):
        return self._answer(await self.user.slash(command, **options))

    async def presses(self, message, label):
        return self._answer(await self._actor(message).click(message, label=label))

    async def picks(self, message, label, menu=-1):
        """Choose the first option whose label holds this text, or each of a list, in the last menu unless told."""
        select, labels = menus_of(message)[menu], [label] if isinstance(label, str) else label
        values = [next(option.value for option in select.options if each in option.label) for each in labels]
        return self._answer(await self._actor(message).select(message, values, custom_id=select.custom_id))

    async def opens_editor(self, panel):
        shown = await self._actor(panel).click(panel, label="Edit as text")
        return shown, shown.modal["components"][0]["component"].get("value", "")

    async def writes(self, message, label, text):
        """Press the button that opens a form, and submit the form."""
        return await self.submits(await self._actor(message).click(message, label=label), text, self._actor(message))

    async def submits(self, shown, text, actor=None):
        return self._answer(await (actor or self.member).submit_modal(shown, {"orders": text}))

    async def completes(self, command, option, typed):
        choices = await self.member.autocomplete(self.server.channel, command, option, typed)
        check_choices(choices)
        return [choice["value"] for choice in choices]

    def _actor(self, message):
        channel_id = message.channel.id if isinstance(message, discord.Message) else message.channel_id
        return self.user if channel_id == self.user.dm_channel.id else self.member

    def _answer(self, result, public=False):
        assert result.acknowledged
        answer = (result.followups or [result.response])[-1]
        assert answer.ephemeral != public
        self.heard.append(text_of(answer))
        return answer


class Server:
    def __init__(self, env, database):
        self.env, self.database = env, database
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("war")
        self.alice, self.bob, self.carol = (Person(self, name) for name in ("alice", "bob", "carol"))
        self.gm, self.expects_errors = None, False

    def moderator(self):
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
        return Person(self, "morgan", [role])

    def posts(self, channel=None):
        """What the bot has said in public."""
        history = (channel or self.channel).history()
        return [message for message in history if not message.flags.ephemeral and markdown_of(message)]

    async def begin(self, scenario="patrol-clash", channel=None, **options):
        """Alice takes the first side, Bob the second and Carol any third. A game that needs a GM gets one."""
        if rules_for(load_scenario(scenario).game).needs_gm:
            self.gm = Person(self, "gwen")
        organiser = self.gm or self.alice
        await organiser.types("game new", channel, scenario=scenario, **options)
        lobby = self.posts(channel)[-1]
        if "gm" in options:
            await options["gm"].click(self.posts(channel)[-2], label="Be the GM")
        joins = [label for label in labels_of(lobby) if label.startswith("Join")]
        for person, label in zip((self.alice, self.bob, self.carol), joins, strict=False):
            await person.presses(lobby, label)
        armies = load_scenario(scenario).armies.values()
        for person, sides in zip((self.alice, self.bob, self.carol), armies, strict=False):
            await person.types("game join", channel, side=sides[0])
        await organiser.types("game start", channel)

    async def both_ready(self, channel=None):
        await self.env.advance_time(HOUR)
        for person in (self.alice, self.bob):
            await person.types("ready", channel)

    async def restart(self, down_for=0):
        await self.stop()
        await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(self.database))

    async def stop(self):
        await self.env.bot.scheduler.stop()
        await self.env.bot.store.database.close()
