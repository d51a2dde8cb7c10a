"""What the command line, the window and other programs talk through: the converter and the conversation."""
