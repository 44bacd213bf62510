"""Runs costly work in other processes, under budgets and in fair shares, so that no game can slow another."""

from bot.workers.budgets import OverBudgetError, StoppingError
from bot.workers.dispatch import Pool, Size
from bot.workers.turns import Share, working_for

pool = Pool()
"""There is one for the whole process, since there is one set of cores."""

__all__ = ["OverBudgetError", "Pool", "Share", "Size", "StoppingError", "pool", "working_for"]
