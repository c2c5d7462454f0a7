#!/usr/bin/env python3
"""Measures ingest and tracking beside the usual Python pipeline. docs/benchmarks/ingest.md has the figures.

Needs ffmpeg and `pip install trackers onnxruntime`. MATERIALS holds peer/track.py, tools/score_tracks.py, data/mot and
data/models/yolox_nano.onnx.
"""
import argparse
import csv
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from configparser import ConfigParser
from dataclasses import dataclass
from pathlib import Path

import aerial_scene
import numpy as np

PARTS = ("speed", "hd", "tracking", "quiet", "segments", "folder", "conditions", "motion_memory", "network_memory", "aerial")
HD_ENCODING = "-c:v libx264 -preset veryfast -g 60 -b:v 4M".split()
CONDITIONS = {
    "brightness jumps": "eq=brightness='0.22*between(t,20,35)-0.2*between(t,50,65)':eval=frame",
    "gamma jumps": "eq=gamma='1+0.7*between(t,20,35)-0.4*between(t,50,65)':eval=frame",
    "half in shade": "split[a][b];[b]crop=380:576:0:0,lutyuv=y='(val-16)*0.6+16':enable='between(t,25,50)'[c];[a][c]overlay",
    "shaken": "pad=776:584:4:4,crop=768:576:'4+4*sin(n*1.7)':'4+4*sin(n*2.3)':exact=1",
    "grey and noisy": "hue=s=0,noise=c0s=14:c0f=t",
}


def run(*command: object) -> subprocess.CompletedProcess[str]:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done


@dataclass
class Bench:
    program: Path
    materials: Path
    video: Path
    scratch: Path
    repeats: int

    @property
    def model(self) -> Path:
        return self.materials / "data/models/yolox_nano.onnx"

    def fresh_archive(self) -> Path:
        for old in self.scratch.glob("bench.stakeout*"):
            old.unlink()
        return self.scratch / "bench.stakeout"

    def ingest(self, *arguments: object) -> tuple[float, float]:
        """The whole process, with nothing cached: seconds and peak megabytes."""
        report = self.scratch / "peak"
        os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=self.scratch)
        start = time.perf_counter()
        run("time", "-o", report, "-f", "%M", self.program, "ingest", self.fresh_archive(), *arguments)
        return time.perf_counter() - start, int(report.read_text()) / 1024

    def peer(self, *arguments: object) -> tuple[float, str]:
        """Its own clock, which leaves out imports and loading the model, and its tracks."""
        done = run(sys.executable, self.materials / "peer/track.py", *arguments)
        return float(done.stderr.split()[-1]), done.stdout

    def best_seconds(self, video: Path, detector: object, *options: str) -> float:
        return min(self.ingest(video, "--detector", detector, *options)[0] for _ in range(self.repeats))

    def best_peer(self, *arguments: object) -> tuple[float, str]:
        return min(self.peer(*arguments) for _ in range(self.repeats))

    def boxes(self) -> list[dict[str, str]]:
        export = run(self.program, "export", self.scratch / "bench.stakeout", "--format", "csv")
        return list(csv.DictReader(io.StringIO(export.stdout)))

    def people(self) -> str:
        rows = (row for row in self.boxes() if row["class"] == "person")
        return "".join(f"{int(r['frame']) + 1},{r['track']},{r['x']},{r['y']},{r['w']},{r['h']},1,-1,-1,-1\n" for r in rows)

    def score(self, sequence: str, tracks: str) -> dict[str, float]:
        (self.scratch / "tracks.txt").write_text(tracks)
        truth = self.materials / "data/mot" / sequence / "gt/gt.txt"
        return json.loads(run(sys.executable, self.materials / "tools/score_tracks.py", truth, self.scratch / "tracks.txt").stdout)

    def speed(self) -> None:
        for name, detector in (("YOLOX-Nano", self.model), ("motion", "motion")):
            theirs, tracks = self.best_peer(self.video, detector)
            ours = self.best_seconds(self.video, detector)
            print(f"{self.video.name}, {name}: {ours:.2f} s, peer {theirs:.2f} s, {theirs / ours:.1f}x")
            print(f"  ours {self.score('PETS09-S2L1', self.people())}\n  peer {self.score('PETS09-S2L1', tracks)}")
        seconds = self.best_seconds(self.video, "motion", "--spcpe")
        print(f"{self.video.name}, motion with SPCPE: {seconds:.2f} s {self.score('PETS09-S2L1', self.people())}")

    def hd(self) -> None:
        clip = self.scratch / "hd.mp4"
        run("ffmpeg", "-i", self.video, "-t", 40, "-vf", "framerate=30,scale=1920:1080", *HD_ENCODING, clip)
        ours = self.best_seconds(clip, self.model)
        for stride in (1, 6):
            theirs = self.best_peer(clip, self.model, stride)[0]
            print(f"1080p, YOLOX-Nano: {ours:.2f} s, peer on one frame in {stride} {theirs:.2f} s, {theirs / ours:.1f}x")
        print(f"1080p, motion: {self.best_seconds(clip, 'motion'):.2f} s")

    def quiet_clip(self) -> Path:
        """Four minutes of the empty scene with sensor noise. After two, its parked van also crosses it in one second."""
        empty = self.scratch / "empty.png"
        run("ffmpeg", "-i", self.video, "-vf", "select='not(mod(n,20))',tmedian=radius=15,scale=1920:1080", "-frames:v", 1, empty)
        van = "split[a][b];[b]crop=250:130:1620:70[van];[a][van]overlay='(t-4)*2170-250':500,"
        for name, extra in (("still", ""), ("van", van)):
            filters = f"format=yuv420p,loop=-1:1,{extra}noise=c0s=4:c0f=t"
            run("ffmpeg", "-framerate", 30, "-i", empty, "-vf", filters, "-t", 10, *HD_ENCODING, self.scratch / f"{name}.mp4")
        (self.scratch / "list").write_text("file still.mp4\n" * 12 + "file van.mp4\n" + "file still.mp4\n" * 11)
        run("ffmpeg", "-f", "concat", "-i", self.scratch / "list", "-c", "copy", self.scratch / "quiet.mp4")
        return self.scratch / "quiet.mp4"

    def quiet(self) -> None:
        clip = self.quiet_clip()
        ours, theirs = self.best_seconds(clip, self.model), self.best_peer(clip, self.model, 6)[0]
        print(f"quiet 1080p: {ours:.2f} s, peer on one frame in 6 {theirs:.2f} s, {theirs / ours:.1f}x")
        frames = defaultdict(list)
        for row in self.boxes():
            frames[row["track"], row["class"]].append(int(row["frame"]))
        print("  tracks:", ", ".join(f"{name} {min(seen)} to {max(seen)}" for (_, name), seen in frames.items()))

    def segments(self) -> None:
        whole, folder = self.scratch / "whole.mp4", self.scratch / "gate"
        folder.mkdir()
        run("ffmpeg", "-i", self.video, *"-c:v libx264 -preset superfast -g 20 -sc_threshold 0".split(), whole)
        cutting = "-c copy -f segment -segment_time 10 -segment_time_delta 0.3 -reset_timestamps 1".split()
        run("ffmpeg", "-i", whole, *cutting, folder / "17101560%d0.mp4")
        for name, detector in (("YOLOX-Nano", self.model), ("motion", "motion")):
            one, many = self.best_seconds(whole, detector), self.best_seconds(folder, detector)
            print(f"{name}: one file {one:.2f} s, segments {many:.2f} s, {many / one - 1:+.0%}")

    def folder(self) -> None:
        tiny, root = self.scratch / "tiny.mp4", self.scratch / "recordings"
        run("ffmpeg", *"-f lavfi -i color=gray:s=64x48:r=1:d=10".split(), tiny)
        for number in range(10_000):
            start = time.gmtime(1_710_156_000 + number // 3 * 10)
            path = root / time.strftime(f"%Y-%m-%d/%H/camera{number % 3}/%M.%S.mp4", start)
            path.parent.mkdir(parents=True, exist_ok=True)
            # An MP4 box that players skip gives each file content of its own.
            path.write_bytes(tiny.read_bytes() + b"\0\0\0\x0cfree" + number.to_bytes(4, "big"))
        archive = self.fresh_archive()
        for step, options in (("planned", ["--dry-run"]), ("ingested", []), ("planned again", ["--dry-run"]), ("ingested again", [])):
            begun = time.perf_counter()
            run(self.program, "ingest", archive, root, "--detector", "motion", *options)
            print(f"10,000 segments {step}: {time.perf_counter() - begun:.2f} s")

    def tracking(self) -> None:
        scores = []
        for folder in sorted(path.parent for path in self.materials.glob("data/mot/*/seqinfo.ini")):
            info = ConfigParser()
            info.read(folder / "seqinfo.ini")
            fps = info["Sequence"]["frameRate"]
            run(self.program, "import", self.fresh_archive(), folder / "det/det.txt", "--fps", fps)
            ours = self.score(folder.name, self.people())
            theirs = self.score(folder.name, self.peer(folder / "det/det.txt", fps)[1])
            scores.append((ours["hota"], theirs["hota"]))
            print(f"{folder.name}\n  ours {ours}\n  peer {theirs}")
        print("mean HOTA {:.1f}, peer {:.1f}".format(*np.mean(scores, axis=0)))

    def conditions(self) -> None:
        clip = self.scratch / "altered.mp4"
        for condition, filters in CONDITIONS.items():
            run("ffmpeg", "-y", "-i", self.video, "-vf", filters, *"-c:v libx264 -preset ultrafast -crf 24".split(), clip)
            for name, detector in (("motion", "motion"), ("YOLOX-Nano", self.model)):
                self.ingest(clip, "--detector", detector)
                print(f"{condition}, {name}: {self.score('PETS09-S2L1', self.people())}")

    def memory_with(self, name: str, detector: object, loop_counts: tuple[int, int]) -> None:
        for loops in loop_counts:
            clip = self.scratch / "looped.avi"
            run("ffmpeg", "-y", "-stream_loop", loops - 1, "-i", self.video, "-c", "copy", clip)
            seconds, megabytes = self.ingest(clip, "--detector", detector)
            print(f"{self.video.name} {loops} times, {name}: {seconds:.0f} s, {megabytes:.0f} MB at most")

    def motion_memory(self) -> None:
        self.memory_with("motion", "motion", (2, 46))

    def network_memory(self) -> None:
        self.memory_with("YOLOX-Nano", self.model, (2, 8))

    def aerial(self) -> None:
        folder = self.scratch / "aerial"
        folder.mkdir()
        truth = aerial_scene.write_sequence(folder, 8000)
        seconds, megabytes = self.ingest(folder, "--detector", "motion", "--fps", aerial_scene.FPS)
        frames_on_car: dict[tuple[int, str], int] = defaultdict(int)
        rows = self.boxes()
        for row in rows:
            centre = float(row["x"]) + float(row["w"]) / 2, float(row["y"]) + float(row["h"]) / 2
            distances = np.linalg.norm(truth[:, int(row["frame"])] - centre, axis=1)
            if distances.min() < 5:
                frames_on_car[int(distances.argmin()), row["track"]] += 1
        whole = {car for (car, _), frames in frames_on_car.items() if frames >= 0.9 * aerial_scene.FRAMES}
        print(f"8000 x 8000, {aerial_scene.FRAMES} frames: {seconds:.0f} s, {megabytes:.0f} MB at most")
        print(f"  {len(whole)} of {len(truth)} cars have one track throughout; {len({r['track'] for r in rows})} tracks")
        found = run(self.program, "search", self.scratch / "bench.stakeout", "car-stops", "--top", 1, "--json")
        x, y, w, h = json.loads(found.stdout)["returns"][0]["box"]
        stop_x, stop_y = truth[0, aerial_scene.STOP[0]]
        print(f"  the first return of car-stops is the stopping car: {x <= stop_x <= x + w and y <= stop_y <= y + h}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("materials", type=Path)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS[:3])
    parser.add_argument("--program", type=Path, default=Path("build/bin/stakeout"))
    parser.add_argument("--video", type=Path, default=Path("/usr/share/doc/opencv-doc/examples/data/vtest.avi"))
    parser.add_argument("--repeats", type=int, default=3, help="each side's best time counts")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.program, options.materials, options.video, Path(scratch), options.repeats)
        for part in options.parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
