"""What a game may do besides its rules: coach, teach and host. Each is loaded only when it is asked for."""
