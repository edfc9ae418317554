"""From CCG derivations to Neo-Davidsonian formulas."""
