"""The real command with batches of four games, so that a short import makes many commits."""

from hanabi_logs.cli import main
from hanabi_logs.library import batches

if __name__ == "__main__":
    batches.QUICK_BATCH = 4
    main()
