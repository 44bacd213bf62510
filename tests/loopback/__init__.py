"""A fake of Discord on 127.0.0.1, which real discord.py talks to, for what simcord leaves out.

async with FakeDiscord() as fake, BotProcess(fake, database) as bot:
    war = fake.add_channel()
    answer = await fake.command(ALICE, war, "game new", scenario="patrol-clash")
"""
