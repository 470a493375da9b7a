"""The sound process. Its arguments are the buffer in milliseconds and an ALSA device, which is empty for the default.

It answers each `Order` with null once it has been carried out, or the first with why the card cannot be opened.
"""

import os
import sys
import threading
from queue import Empty, SimpleQueue

import msgspec

from appliance.hardware.audio.child_process import become_child
from appliance.hardware.audio.messages import Order


def main(buffer_ms: str, device: str) -> None:
    answer = become_child()
    if device:
        os.environ.setdefault("SDL_AUDIODRIVER", "alsa")
        os.environ["AUDIODEV"] = device
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    # pygame imports these if it can, and they would double the size of this process.
    sys.modules.update(dict.fromkeys(("numpy", "pkg_resources", "pygame.pkgdata")))  # type: ignore[arg-type]
    import pygame

    from appliance.hardware.audio.mixer import STEP_S, Mixer

    try:
        mixer = Mixer(int(buffer_ms))
    except pygame.error as error:
        answer(str(error))
        return
    orders: SimpleQueue[Order] = SimpleQueue()
    threading.Thread(target=_read_orders, args=(orders,), daemon=True).start()
    while not any(channel.vlc.is_stuck for channel in mixer.channels.values()):
        is_busy = any(channel.is_busy for channel in mixer.channels.values())
        try:
            mixer.obey(*orders.get(timeout=STEP_S if is_busy else None))
            answer(None)
        except Empty:
            mixer.step()


def _read_orders(orders: SimpleQueue[Order]) -> None:
    for line in sys.stdin.buffer:
        orders.put(msgspec.json.decode(line, type=Order))
    os._exit(0)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except Exception:
        sys.excepthook(*sys.exc_info())
    os._exit(1)  # A tidy exit would wait for libvlc's threads, and one of those may be why we are leaving.
