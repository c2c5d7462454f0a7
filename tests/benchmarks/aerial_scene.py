"""A generated wide-area sequence: grey, shaken, flickering and noisy, with cars of 14 x 7 pixels, one of which stops."""
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

FPS = 1.5
FRAMES = 36
STOP = (12, 24)


@dataclass
class Car:
    start: np.ndarray
    step: np.ndarray
    level: int
    #: The frames between which it stands.
    stop: tuple[int, int] | None = None

    def centre(self, frame: int) -> np.ndarray:
        if not self.stop:
            return self.start + self.step * frame
        first, last = self.stop
        pace = np.interp(np.arange(frame), [first - 4, first, last, last + 4], [1, 0, 0, 1])
        return self.start + self.step * pace.sum()


@dataclass
class Walker:
    """Someone of 3 x 3 pixels, who is in view from one frame to another."""

    start: np.ndarray
    step: np.ndarray
    frames: tuple[int, int]
    level: int = 35

    def centre(self, frame: int) -> np.ndarray:
        return self.start + self.step * (frame - self.frames[0])


def ground(side: int, roads: range, random: np.random.Generator) -> np.ndarray:
    picture = np.full((side, side), 110, np.int16)
    for grain, depth in ((200, 20), (24, 10), (4, 6)):
        picture += cv2.resize(random.normal(0, depth, (side // grain + 2,) * 2).astype(np.int16), (side, side))
    for x, y in random.integers(0, side, (side * side // 20000, 2)):
        picture[y : y + random.integers(15, 60), x : x + random.integers(15, 60)] = random.integers(50, 210)
    for road in roads:
        picture[road - 16 : road + 16] = picture[:, road - 16 : road + 16] = 100
    return picture.clip(0, 255).astype(np.uint8)


def write_sequence(folder: Path, side: int) -> np.ndarray:
    """Returns each car's centre in each picture, as [car, frame, xy]. Car 0 stops."""
    random = np.random.default_rng(1)
    roads = range(250, side - 200, 500)
    scene = ground(side, roads, random)
    cars: list[Car] = []
    for road in roads:
        for lane, axis in ((-8, 0), (8, 0), (-8, 1), (8, 1)):
            speed = np.sign(lane) * random.uniform(12, 24)
            for along in range(900 + int(random.integers(100)), side - 900, 1500):
                start, step = np.roll([along, road + lane], axis), np.roll([speed, 0], axis)
                cars.append(Car(start, step, int(random.choice([35, 170, 220])), None if cars else STOP))
    return film(folder, scene, cars, FRAMES, random)


def film(folder: Path, scene: np.ndarray, cars: list[Car], frames: int, random: np.random.Generator,
         walkers: Sequence[Walker] = ()) -> np.ndarray:
    """Returns each car's centre in each picture, as [car, frame, xy]."""
    side = len(scene)
    centres = np.zeros((len(cars), frames, 2))
    for frame in range(frames):
        picture = scene.copy()
        shake = cv2.getRotationMatrix2D((side / 2, side / 2), random.normal(0, 0.02), 1)
        shake[:, 2] += random.normal(0, 3, 2)
        for walker in walkers:
            if walker.frames[0] <= frame <= walker.frames[1]:
                x, y = walker.centre(frame).round().astype(int)
                picture[y - 1 : y + 2, x - 1 : x + 2] = walker.level
        for number, car in enumerate(cars):
            x, y = car.centre(frame).round().astype(int)
            w, h = (14, 7) if car.step[0] else (7, 14)
            picture[y - h // 2 : y - h // 2 + h, x - w // 2 : x - w // 2 + w] = car.level
            centres[number, frame] = shake @ [x, y, 1]
        picture = cv2.warpAffine(picture, shake, (side, side), borderMode=cv2.BORDER_REFLECT)
        noise = np.tile(random.normal(0, 3, (500, 500)).astype(np.int8), (side // 500 + 1,) * 2)[:side, :side]
        picture = cv2.addWeighted(picture, random.uniform(0.9, 1.1), noise, 1, 0, dtype=cv2.CV_8U)
        cv2.imwrite(str(folder / f"{frame:04}.pgm"), picture)
    return centres
