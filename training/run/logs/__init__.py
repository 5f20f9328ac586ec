"""How a run reports its progress: on the console, to TensorBoard and as a picture."""
