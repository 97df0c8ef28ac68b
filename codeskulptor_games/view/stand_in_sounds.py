"""The sounds of Spaceship and RiceRocks, synthesised."""

import numpy as np
from numpy.typing import NDArray

from codeskulptor_games.engine.course_media import SoundKind

type Signal = NDArray[np.float64]

RATE = 16_000
_BEAT = 0.25  # seconds
# A minor, F, C and G, in semitones above the A at 110 Hz.
_CHORDS = [(0, 3, 7), (-4, 0, 3), (3, 7, 10), (-2, 2, 5)]


def samples(kind: SoundKind) -> NDArray[np.int16]:
    """One channel at RATE. simplegui cannot loop, so the thrust and the music are long."""
    match kind:
        case "missile":
            t = _times(0.3)
            signal, peak = np.sin(-1100 * np.exp(-9 * t)) * np.exp(-12 * t), 0.5
        case "explosion":
            signal, peak = _rumble(1.2, 260) * np.exp(-4.5 * _times(1.2)), 0.8
        case "thrust":
            signal, peak = np.tile(_rumble(2, 140), 15), 0.45
        case "soundtrack":
            signal, peak = np.tile(np.concatenate([_bar(chord) for chord in _CHORDS]), 10), 0.3
    return np.asarray(_faded(signal) * (peak * 32767 / np.abs(signal).max()), np.int16)


def _times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _faded(signal: Signal) -> Signal:
    """A sound that starts or stops at once clicks."""
    ramp = np.minimum(1, np.arange(len(signal)) / (0.005 * RATE))
    faded: Signal = signal * ramp * ramp[::-1]
    return faded


def _rumble(seconds: float, cutoff: float) -> Signal:
    """Noise that dies away above `cutoff` Hz. It is periodic, so it repeats without a seam."""
    noise = np.random.default_rng(1).normal(size=round(seconds * RATE))
    pitches = np.fft.rfftfreq(len(noise), 1 / RATE)
    return np.fft.irfft(np.fft.rfft(noise) / (1 + (pitches / cutoff) ** 2), len(noise))


def _note(semitones: int, beats: int) -> Signal:
    t = _times(beats * _BEAT)
    phase = 2 * np.pi * 110 * 2 ** (semitones / 12) * t
    return _faded((np.sin(phase) + 0.3 * np.sin(2 * phase)) * np.exp(-2.5 * t / t[-1]))


def _bar(chord: tuple[int, int, int]) -> Signal:
    root, third, fifth = chord
    tune = [root, fifth, root + 12, third + 12, root + 12, fifth, third, fifth] * 2
    arpeggio = np.concatenate([_note(semitones + 12, 1) for semitones in tune])
    return 0.6 * arpeggio + np.tile(_note(root, 4), 4)
