"""Runs a student's Python program, and reports what it does. See the README beside this folder."""
