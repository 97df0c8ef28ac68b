"""All that needs Linux: confinement by the kernel, and forking from a warm parent."""
