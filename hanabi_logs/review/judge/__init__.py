"""Who departed from the conventions, and which loss goes back to whom. It holds no English."""
