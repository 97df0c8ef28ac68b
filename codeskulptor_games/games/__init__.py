"""Games that paste into CodeSkulptor. Each is one script that imports nothing of ours."""
