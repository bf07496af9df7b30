"""Fits the score's weights on labelled runs. Nothing that users run imports it."""
