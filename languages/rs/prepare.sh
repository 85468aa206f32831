sh -eu prepare-printer.sh
