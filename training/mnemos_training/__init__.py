"""Trains, exports and scores the models of @mnemos/models."""
