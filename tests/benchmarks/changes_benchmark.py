#!/usr/bin/env python3
"""Measures `stakeout changes` on real clips, on the same clips with simulated troubles, and on a day of one camera."""

import argparse
import json
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path

Box = tuple[float, float, float, float]
Span = tuple[float, float]

# For each clip: its size, and the boxes in pixels with the seconds at which each changes.
CLIPS: dict[str, tuple[tuple[int, int], list[tuple[Box, list[Span]]]]] = {
    "pavement-bag.avi": ((720, 480), [((450, 364, 54, 50), [(13.3, 15.0)])]),
    "platform-bag.mp4": ((720, 1152), [((308, 390, 42, 84), [(31.3, 31.3)])]),
    "car-park.mp4": ((768, 576), [((410, 330, 70, 50), [(26.7, 29.7)]),
                                  ((660, 390, 108, 105), [(38.3, 41.3), (61.8, 64.8)]),
                                  ((593, 318, 58, 62), [(76.7, 79.7), (94.0, 100.1)])]),
}
SLACK_S = 2
TILES = 5
SHADE = ("format=gbrp,split[a][b];[b]crop=iw/2:ih:iw/2:0,colorchannelmixer=rr=0.5:gg=0.52:bb=0.6[c];"
         "[a][c]overlay=W/2:0:format=gbrp:enable='between(t,6,22)',format=yuv420p")
TROUBLES = {
    "none": "null",
    "brightness jumps": "eq=brightness='if(between(t,6,22),0.2,if(gt(t,52),-0.15,0))':eval=frame",
    "gamma jumps": "eq=gamma='if(between(t,6,22),1.6,if(gt(t,52),0.6,1))':eval=frame",
    "half in shade": SHADE,
    "dusk": "eq=brightness='-0.003*t':contrast='1-0.003*t':eval=frame",
    "infrared": "hue=s=0:enable='gt(t,22)'",
    "noise": "noise=alls=25:allf=t",
    "shake": "pad=iw+16:ih+16:8:8,fillborders=8:8:8:8:smear,crop=iw-16:ih-16:8+5*sin(n*2.1):8+5*cos(n*1.3):exact=1",
}


def run(*words: object) -> bytes:
    return subprocess.run([str(word) for word in words], check=True, capture_output=True).stdout


def ingest(program: Path, clip: Path, archive: Path, filters: str, loops: int = 0) -> None:
    copy = archive.with_suffix(".mp4")
    run("ffmpeg", "-nostdin", "-stream_loop", loops, "-i", clip, "-an", "-filter_complex", f"fps=5,{filters}",
        "-preset", "ultrafast", copy)
    run(program, "ingest", archive, copy, "--detector", "motion", "--camera", "c", "--start", "2024-03-11T00:00")


def ask(program: Path, archive: Path, box: Box, size: tuple[int, int] = (1, 1)) -> dict:
    shares = ",".join(str(value / size[i % 2]) for i, value in enumerate(box))
    return json.loads(run(program, "changes", archive, "c", "--box", shares, "--json"))


def touch(a: Box, b: Box) -> bool:
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def measure_trouble(program: Path, videos: Path, folder: Path, trouble: str) -> None:
    found = wanted = extra = alarms = quiet = 0
    for clip, (size, boxes) in CLIPS.items():
        archive = folder / f"{trouble} {Path(clip).stem}.stakeout"
        ingest(program, videos / clip, archive, TROUBLES[trouble])
        for box, spans in boxes:
            times = [change["time_s"] for change in ask(program, archive, box, size)["changes"]]
            hits = sum(any(first - SLACK_S <= t <= last + SLACK_S for t in times) for first, last in spans)
            found, wanted, extra = found + hits, wanted + len(spans), extra + len(times) - hits
        width, height = size[0] / TILES, size[1] / TILES
        for tile in ((i % TILES * width, i // TILES * height, width, height) for i in range(TILES**2)):
            if not any(touch(tile, (x - 25, y - 25, w + 50, h + 50)) for (x, y, w, h), _ in boxes):
                quiet += 1
                alarms += len(ask(program, archive, tile, size)["changes"])
    print(f"{trouble}: found {found} of {wanted}, {extra} others in their boxes, {alarms} in {quiet} quiet boxes")


def measure_day(program: Path, videos: Path, folder: Path) -> None:
    archive = folder / "day.stakeout"
    ingest(program, videos / "car-park.mp4", archive, "trim=duration=300", loops=2)
    with sqlite3.connect(archive) as db:
        for n in range(1, 288):
            db.execute("INSERT INTO videos (name, camera, fps, width, height, frames, start_ms, start_source, path,"
                       " footage_sha256, detector, revision) SELECT ?1, camera, fps, width, height, frames,"
                       " start_ms + 300000 * ?1, start_source, '', ?2, detector, 0 FROM videos WHERE id = 1",
                       (n, key := n.to_bytes(32, "big")))
            db.execute("INSERT INTO scene_histories SELECT ?, history FROM scene_histories WHERE rowid = 1", (key,))
            db.execute("INSERT INTO footage_histories VALUES (?1, ?1, 0)", (key,))
        print(f"a day: {db.execute('SELECT sum(length(history)) FROM scene_histories').fetchone()[0] / 1e6:.0f} MB")
    for name, box in {"lawn": (0.02, 0.73, 0.43, 0.26), "bay": (0.53, 0.57, 0.09, 0.09), "all": (0, 0, 1, 1)}.items():
        start = time.perf_counter()
        answer = ask(program, archive, box)
        print(f"{name}: {answer['found']} changes in {time.perf_counter() - start:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("videos", type=Path, help=f"a folder with {', '.join(CLIPS)}")
    parser.add_argument("--parts", nargs="+", choices=[*TROUBLES, "day"], default=[*TROUBLES, "day"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for part in options.parts:
            if part == "day":
                measure_day(options.program, options.videos, Path(folder))
            else:
                measure_trouble(options.program, options.videos, Path(folder), part)


if __name__ == "__main__":
    main()
