"""What one seat believes, worked out from that seat's view alone. It knows no convention."""
