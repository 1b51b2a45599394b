"""What every page shares: navigation, the library, users' text as text, and the engine's start."""
