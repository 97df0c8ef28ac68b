"""The side of the engine that runs in the child process, beside the program."""
