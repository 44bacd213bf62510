"""Jobs that misbehave, for real worker processes."""

import os
import signal
import time


def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        sum(range(1000))
    return os.getpid()


def spin_while(flag):
    while flag.exists():
        spin(0.01)


def hoard():
    return len([bytearray(50 << 20) for _ in range(20)])


def die_once(flag):
    if not flag.exists():
        flag.touch()
        die()
    return "done"


def die():
    os.kill(os.getpid(), signal.SIGKILL)
