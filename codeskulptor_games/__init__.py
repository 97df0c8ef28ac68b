"""Run, grade and compare CodeSkulptor programs."""
