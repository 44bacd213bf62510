import asyncio
import logging

from bot.chat.transport.logs import Discreet, summary

ORDER, TOKEN, SECRET = "wren +3", "the.bot.token", "5e" * 32


async def test_no_route_into_the_log_carries_an_order_the_token_or_a_dice_secret(caplog):
    async def fails(text):
        raise ExceptionGroup(text, [ValueError(text)])

    caplog.handler.setFormatter(Discreet(TOKEN))
    asyncio.get_running_loop().call_soon(int, ORDER)
    await asyncio.wait([asyncio.create_task(fails(ORDER))])
    await asyncio.sleep(0)
    logging.getLogger("discord.http").warning("Sent %s and %s", TOKEN, SECRET)
    assert all(wanted in caplog.text for wanted in ("ValueError", "never retrieved", "in fails", "Sent [secret] and"))
    assert not any(secret in caplog.text for secret in (ORDER, TOKEN, SECRET))


def test_an_interactions_token_is_cut_from_the_address_in_a_network_error(caplog):
    caplog.handler.setFormatter(Discreet(TOKEN))
    for path in ("webhooks/12/aW50.x-Y_z?wait=1", "interactions/34/aW50.x-Y_z/callback"):
        error = OSError(32, f"Can not write request body for https://discord.com/api/v10/{path}")
        logging.getLogger("bot").warning("Unanswered: %s", summary(error))
    assert ("Can not write" in caplog.text, "aW50" in caplog.text, "Y_z" in caplog.text) == (True, False, False)
