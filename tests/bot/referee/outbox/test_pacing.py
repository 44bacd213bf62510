from collections import Counter

import pytest

from bot.referee.outbox.pacing import DMS_A_SECOND, OPENINGS_A_SECOND
from bot.store.notices import Note, Notice, Topic


@pytest.mark.parametrize(("are_known", "seconds"), [(True, 3), (False, 15)])
async def test_dms_to_forty_people_are_spread_out_and_the_channel_does_not_wait(desk, are_known, seconds):
    await desk.begin()
    await desk.letters()
    game, people = await desk.referee.load(1), range(200, 240)
    for user_id in people if are_known else ():
        await desk.store.database.rows("INSERT INTO direct_channels VALUES (?, ?, 0)", user_id, user_id)
    dms = [Notice(topic=Topic.REPORT, destination=user_id, side="union") for user_id in people]
    await desk.referee.commit(game, [*dms, Notice.of(game, Note("In public."))])
    first_due = {}
    for second in range(30):
        first_due = (
            dict.fromkeys((queue.destination for queue in desk.store.outbox.due(desk.time + second)), second)
            | first_due
        )
    assert first_due.pop(game.channel_id) == 0
    first, *rest = (count for _, count in sorted(Counter(first_due.values()).items()))
    assert (len(first_due), first, len(rest)) == (40, DMS_A_SECOND, seconds)
    assert max(rest) == (DMS_A_SECOND if are_known else OPENINGS_A_SECOND)
