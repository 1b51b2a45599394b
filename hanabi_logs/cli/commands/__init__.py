"""One module per command. Each imports its libraries only when run, so `--help` is instant."""
