"""`python -m hanabi_logs` is the `hanabi-logs` command."""

from hanabi_logs.cli import main

if __name__ == "__main__":
    main()
