"""One module for each subcommand. Heavy imports stay inside the functions, so `--help` is quick."""
