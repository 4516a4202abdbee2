"""`scan`: what sources, build files and binaries need of one API, and whether that is here."""

from emu_core.cli.scan.scanner import Scanner

__all__ = ["Scanner"]
