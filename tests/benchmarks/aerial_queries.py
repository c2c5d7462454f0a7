#!/usr/bin/env python3
"""Runs the paper's aerial queries on generated wide-area imagery, and checks each first return."""
import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import aerial_scene
import numpy as np
from aerial_scene import Car, Walker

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
    "picks up": lane(1, 0, 17, 1900, (20, 35)),
    "leader": lane(3, 1, 15, 1000),
    "follower": lane(3, 1, 15, 955),
    "second leader": lane(4, 0, -14, 3100),
    "follower that parks": lane(4, 0, -14, 3145, (26, 99)),
    **{f"passer {road} {axis}": lane(road, axis, (-20, 17)[axis], (3200, 900)[axis]) for road in (5, 6, 7) for axis in (0, 1)},
}


def beside(car: str, frame: int, offset: tuple[int, int]) -> np.ndarray:
    return CARS[car].centre(frame) + offset


WALKERS = [
    # Gets out, of each of the two cars that park.
    Walker(beside("parks", 30, (0, 3)), np.array([1, 3.4]), (30, FRAMES)),
    Walker(beside("follower that parks", 32, (0, -3)), np.array([-1.5, -3]), (32, FRAMES), 190),
    # Gets in, just before the car drives on.
    Walker(beside("picks up", 30, (0, 3 + 3 * 20)), np.array([0, -3]), (10, 30)),
    # Walks past a parked car, and along a pavement.
    Walker(beside("parks", 30, (-130, 9)), np.array([3.4, 0]), (0, FRAMES)),
    Walker(np.array([2000, ROADS[5] + 22]), np.array([-3, 0]), (0, FRAMES), 190),
]
#: For each query: the node to check, and the frames at which each car is a right answer.
ANSWERS = {
    "car-starts": ("vehicle", {"waits": (36, 42), "pauses": (22, 28), "picks up": (33, 39)}),
    "car-stops": ("vehicle", {"parks": (20, 26), "waits": (10, 16), "pauses": (16, 22), "picks up": (16, 22),
                              "follower that parks": (22, 28)}),
    "suspicious-stop": ("arriving", {"waits": (10, 16)}),
    "car-following": ("follower", {"follower": (0, FRAMES), "follower that parks": (0, 26)}),
    "following-then-stop": ("halting", {"follower that parks": (22, 28)}),
    "person-mount": ("vehicle", {"picks up": (26, 32)}),
    "person-dismount": ("vehicle", {"parks": (28, 34), "follower that parks": (30, 36)}),
    "following-then-dismount": ("halted", {"follower that parks": (30, 36)}),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default=Path("build/bin/stakeout"))
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as scratch:
        folder, archive = Path(scratch, "aerial"), Path(scratch, "aerial.stakeout")
        folder.mkdir()
        random = np.random.default_rng(1)
        centres = aerial_scene.film(folder, aerial_scene.ground(SIDE, ROADS, random), list(CARS.values()), FRAMES, random, WALKERS)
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
