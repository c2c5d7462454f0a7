#!/usr/bin/env python3
"""Runs the paper's aerial queries about vehicles on generated wide-area imagery, and checks each first return."""
import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import aerial_scene
import numpy as np
from aerial_scene import Car

SIDE = 4100
FRAMES = 54
ROADS = range(250, SIDE - 200, 500)


def lane(road: int, axis: int, speed: float, along: int, stop: tuple[int, int] | None = None) -> Car:
    start, step = np.roll([along, ROADS[road] + 8 * np.sign(speed)], axis), np.roll([speed, 0], axis)
    return Car(start, step, (35, 170, 220)[road % 3], stop)


CARS = {
    "parks": lane(0, 0, 16, 900, (24, 99)),
    "waits": lane(1, 1, -18, 3000, (14, 38)),
    "pauses": lane(2, 0, 14, 1400, (20, 24)),
    "leader": lane(3, 1, 15, 1000),
    "follower": lane(3, 1, 15, 955),
    "second leader": lane(4, 0, -14, 3100),
    "follower that parks": lane(4, 0, -14, 3145, (26, 99)),
    **{f"passer {road} {axis}": lane(road, axis, (-20, 17)[axis], (3200, 900)[axis]) for road in (5, 6, 7) for axis in (0, 1)},
}
#: For each query: the node to check, and the frames at which each car is a right answer.
ANSWERS = {
    "car-starts": ("vehicle", {"waits": (36, 42), "pauses": (22, 28)}),
    "car-stops": ("vehicle", {"parks": (20, 26), "waits": (10, 16), "pauses": (16, 22), "follower that parks": (22, 28)}),
    "suspicious-stop": ("arriving", {"waits": (10, 16)}),
    "car-following": ("follower", {"follower": (0, FRAMES), "follower that parks": (0, 26)}),
    "following-then-stop": ("halting", {"follower that parks": (22, 28)}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/bin/stakeout"))
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as scratch:
        folder, archive = Path(scratch, "aerial"), Path(scratch, "aerial.stakeout")
        folder.mkdir()
        random = np.random.default_rng(1)
        centres = aerial_scene.film(folder, aerial_scene.ground(SIDE, ROADS, random), list(CARS.values()), FRAMES, random)
        subprocess.run([program, "ingest", archive, folder, "--detector", "motion", "--fps", str(aerial_scene.FPS)], check=True)
        for query, (node, right) in ANSWERS.items():
            found = json.loads(subprocess.check_output([program, "search", archive, query, "--top", "1", "--json"]))["returns"]
            if not found:
                print(f"{query}: no return")
                continue
            match = found[0]["nodes"][node]
            x, y, w, h = match["box"]
            distances = np.linalg.norm(centres[:, match["frame"]] - (x + w / 2, y + h / 2), axis=1)
            car = list(CARS)[distances.argmin()]
            is_right = distances.min() < 10 and car in right and right[car][0] <= match["frame"] <= right[car][1]
            print(f"{query}: {'right' if is_right else 'WRONG'} ({car}, frame {match['frame']}, score {found[0]['score']:.2f})")


if __name__ == "__main__":
    main()
