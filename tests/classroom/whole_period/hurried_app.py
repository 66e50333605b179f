"""`tabletop-tutor`, but that a table's pauses pass quickly, and no pupil who is there is hurried."""

import math

from tutor.classroom.period.tables.table import ClassTable
from tutor.cli import main
from tutor.learning.rooms import attendance
from tutor.web.serving import open_server

SPEED = 40

if __name__ == "__main__":
    tick = ClassTable.tick
    ClassTable.tick = lambda table, now: tick(table, now * SPEED)
    attendance.IDLE_SECONDS, open_server.USUAL_PORT = math.inf, 0
    main()
