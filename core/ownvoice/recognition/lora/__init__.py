"""Training an adapter. Only the child process that adapts imports JAX."""
