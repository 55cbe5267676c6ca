"""Every sentence that the game says."""
