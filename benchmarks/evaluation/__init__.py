"""The figures of the evaluator: its advice, its losses, its forecast and its speed."""
