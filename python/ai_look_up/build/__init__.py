"""Spec and templates in, every generated file out."""
