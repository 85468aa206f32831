"""Problems as they are published in Python, and their neutral, typed form."""
