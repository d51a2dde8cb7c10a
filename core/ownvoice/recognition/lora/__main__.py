"""The child process of `recognition.adaptation`. It writes its progress as lines of JSON."""

import json
import os
import sys
import threading
import time

from ownvoice.errors import OwnvoiceError
from ownvoice.recognition.adaptation import Schedule
from ownvoice.voice.folder import Voice

_REPORT_SECONDS = 0.25  # Even while nothing changes, since that is the parent's chance to cancel.


def main(path: str, options: str) -> None:
    schedule, latest = Schedule(**json.loads(options)), ["Adapting the recogniser", 0, 1]
    if hasattr(os, "nice"):
        os.nice(schedule.niceness)

    def report() -> None:
        while True:
            try:
                os.write(1, f"{json.dumps(latest)}\n".encode())
            except OSError:  # The parent has gone.
                os._exit(1)
            time.sleep(_REPORT_SECONDS)

    def progress(stage: str, done: int, total: int) -> None:
        latest[:] = stage, done, total

    threading.Thread(target=report, daemon=True).start()
    from ownvoice.recognition.lora.job import run

    try:
        run(Voice.open(path), schedule, progress)
    except OwnvoiceError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
