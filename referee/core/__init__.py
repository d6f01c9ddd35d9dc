"""What the games share. Private: its names may change in any release."""
