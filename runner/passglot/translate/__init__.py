"""Writes neutral problems in each language, as the files under `translators/` say."""
