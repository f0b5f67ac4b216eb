"""Pieces for other machines than a printer: print services, cutting machines and Tabletop Simulator."""
