"""Step 1: from bytes to cells. It knows nothing of Skull King."""
