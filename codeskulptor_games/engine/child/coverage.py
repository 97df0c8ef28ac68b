"""Reports each line of the program the first time it runs."""

import sys
from types import CodeType

from ...api.world import world


def watch_lines() -> None:
    monitoring = sys.monitoring
    reached: set[tuple[str, int]] = set()

    def on_line(code: CodeType, line: int) -> object:
        place = code.co_filename, line
        if place[0] in world.sources and place not in reached:
            reached.add(place)
            world.report("lines", place)
        return monitoring.DISABLE

    monitoring.use_tool_id(monitoring.COVERAGE_ID, "skulptor")
    monitoring.register_callback(monitoring.COVERAGE_ID, monitoring.events.LINE, on_line)
    monitoring.set_events(monitoring.COVERAGE_ID, monitoring.events.LINE)
