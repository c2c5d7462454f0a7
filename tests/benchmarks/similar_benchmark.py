#!/usr/bin/env python3
"""Times `stakeout similar` among a million simulated tracklets.

usage: similar_benchmark.py PROGRAM ARCHIVE

The archive is made if it is absent: 20 cameras, each with 600 files of five minutes, and 84 people in each file.
Their descriptors are random, and each has only its first and last box. The time is that of the whole command.
"""
import json
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CAMERAS, FILES, PEOPLE, FRAMES, RUNS = 20, 600, 84, 7500, 11


def fill(program: str, archive: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        seed = Path(scratch, "seed.csv")
        seed.write_text("frame,track,class,x,y,w,h\n0,1,person,10,10,20,50\n")
        subprocess.run([program, "import", archive, seed, "--fps", "25"], check=True, capture_output=True)
    rng = random.Random(1)
    near_middle = bytes(112 + level % 32 for level in range(256))
    with sqlite3.connect(archive) as db:
        # They would keep up each tracklet's summary row by row.
        for (trigger,) in db.execute("SELECT name FROM sqlite_schema WHERE type = 'trigger'").fetchall():
            db.execute(f"DROP TRIGGER {trigger}")
        db.executemany("INSERT INTO cameras (name) VALUES (?)", [(f"camera {i}",) for i in range(CAMERAS)])
        for number in range(CAMERAS * FILES):
            video = db.execute(
                "INSERT INTO videos (name, camera, fps, width, height, frames, start_ms, start_source, path,"
                " footage_sha256, detector, revision) VALUES (?, ?, 25, 1920, 1080, ?, ?, 'user', ?, x'', '', 1)",
                (f"v{number}", f"camera {number // FILES}", FRAMES, number % FILES * 300_000, f"v{number}.mp4")).lastrowid
            people = [(video * PEOPLE + i, str(i), 80 * i, 80 * i + 500) for i in range(PEOPLE)]
            db.executemany(f"INSERT INTO tracklets VALUES (?, {video}, ?, ?, ?, 2, NULL)", people)
            db.executemany("INSERT INTO tracklet_classes VALUES (?, 0, 'person', 1)", [person[:1] for person in people])
            db.executemany("INSERT INTO boxes VALUES (?, ?, 500, 500, 40, 100, 1, 0)",
                           [(person[0], frame) for person in people for frame in person[2:]])
            db.executemany("INSERT INTO descriptors VALUES (?, 'bands-1', ?)",
                           [(person[0], rng.randbytes(64).translate(near_middle)) for person in people])
    db.close()


def timed(program: str, archive: str, video: int) -> tuple[float, float]:
    start = time.perf_counter()
    answer = subprocess.run([program, "similar", archive, "--video", f"v{video}", "--track", "7", "--json"],
                            check=True, capture_output=True)
    return 1000 * (time.perf_counter() - start), json.loads(answer.stdout)["search_ms"]


def main(program: str, archive: str) -> None:
    if not Path(archive).exists():
        fill(program, archive)
    print(f"First call, which packs the descriptors if need be: {timed(program, archive, 0)[0]:.0f} ms")
    whole, search = zip(*(timed(program, archive, 997 * run + 300) for run in range(RUNS)))
    print(f"{CAMERAS * FILES * PEOPLE} tracklets: median {statistics.median(whole):.0f} ms, most {max(whole):.0f} ms;"
          f" search_ms {statistics.median(search):.0f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
