// Opening this file makes the warm compiler fork.
