"""The shipped assignments: a brief, a template and a rubric in each folder."""
