"""How much a class run will read. docs/teachers.md states each of these."""

HAND_IN_BYTES = 64 * 2**20  # as handed in, and again once unpacked
HAND_IN_FILES = 2000
FOLDER_DEPTH = 20
ZIP_DEPTH = 3
PROGRAMS = 10  # of one hand-in, when any of them could be the one meant
CLASS_INDEX_BYTES = 32 * 2**20  # a zip's list of its files: about 200,000 of them
HAND_IN_INDEX_BYTES = 4 * 2**20
TABLE_BYTES = 64 * 2**20
