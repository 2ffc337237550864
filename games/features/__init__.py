"""What is built on the contests, such as the lobby, profiles and replays."""
